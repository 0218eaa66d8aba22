//! Multiplies two matrices through a small safe wrapper, and checks the product.
//!
//! The first run builds from source, and later ones from a cached binary. The optional argument
//! is the cache's folder.

mod cache;
mod wrapper;

use std::path::PathBuf;
use wrapper::{Buffer, Context, Kernel, Queue, Result};

const SOURCE: &str = "
    kernel void multiply(global const float *a, global const float *b, global float *product, uint inner) {
        size_t column = get_global_id(0), row = get_global_id(1), columns = get_global_size(0);
        float sum = 0;
        for (uint k = 0; k < inner; k++) sum += a[row * inner + k] * b[k * columns + column];
        product[row * columns + column] = sum;
    }";

const ROWS: usize = 200;
const INNER: usize = 130;
const COLUMNS: usize = 170;

fn main() -> Result<()> {
    let folder: PathBuf = match std::env::args_os().nth(1) {
        Some(folder) => folder.into(),
        None => std::env::current_exe()?.with_file_name("matmul-cache"),
    };
    let context = Context::new()?;
    println!("device: {}", context.describe()?);
    let (program, cached) = cache::program(&context, SOURCE, &folder)?;
    println!("built from {}", if cached { "the cached binary" } else { "source" });

    // Small whole numbers keep every sum exact.
    let a: Vec<f32> = (-5..6_i8).cycle().take(ROWS * INNER).map(f32::from).collect();
    let b: Vec<f32> = (-3..4_i8).cycle().take(INNER * COLUMNS).map(f32::from).collect();
    let (a_buffer, b_buffer) = (Buffer::new(&context, &a)?, Buffer::new(&context, &b)?);
    let product_buffer = Buffer::new(&context, &vec![0.0_f32; ROWS * COLUMNS])?;

    let queue = Queue::new(&context)?;
    let kernel = Kernel::new(&program, c"multiply")?;
    let arguments: [&dyn wrapper::Argument; 4] =
        [&a_buffer, &b_buffer, &product_buffer, &u32::try_from(INNER)?];
    // SAFETY: the arguments have the kernel's types, and the sizes that this range indexes.
    let event = unsafe { queue.launch(&kernel, &arguments, [COLUMNS, ROWS]) }?;
    println!("kernel time: {:?}", event.duration()?);

    for (index, &actual) in queue.read(&product_buffer)?.iter().enumerate() {
        let (row, column) = (index / COLUMNS, index % COLUMNS);
        let expected: f32 = (0..INNER).map(|k| a[row * INNER + k] * b[k * COLUMNS + column]).sum();
        assert_eq!(actual, expected, "at row {row}, column {column}");
    }
    println!("the {ROWS}x{COLUMNS} product is correct");
    Ok(())
}
