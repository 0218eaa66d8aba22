//! The keys and constants as the compiled source spells them, for checking them against others'.

use rawcl_sys::*;
use std::collections::BTreeMap;
use std::sync::LazyLock;

const BINDINGS: &str = include_str!(concat!(env!("OUT_DIR"), "/bindings.rs"));
const KEYS: &str = include_str!(concat!(env!("OUT_DIR"), "/keys.rs"));

pub struct Row {
    /// The type in `info::function`.
    pub function: &'static str,
    pub name: &'static str,
    pub constant: &'static str,
    /// Its type, [`resolved`].
    pub rust_type: String,
}

impl Row {
    /// The version that has the key, unless an extension does.
    pub fn core_since(&self) -> Option<cl_version> {
        let version = CONSTANTS[self.constant].origin.strip_prefix("OpenCL ")?;
        let mut numbers = version.split('.').map(|it| it.parse().unwrap());
        Some(CL_MAKE_VERSION(numbers.next()?, numbers.next()?, 0))
    }

    /// The C type of the parameter names that its function takes.
    pub fn name_type(&self) -> &'static str {
        match self.function {
            "Platform" => "cl_platform_info",
            "Device" => "cl_device_info",
            "Context" => "cl_context_info",
            "Queue" => "cl_command_queue_info",
            "Mem" => "cl_mem_info",
            "Image" => "cl_image_info",
            "Pipe" => "cl_pipe_info",
            "Sampler" => "cl_sampler_info",
            "Program" => "cl_program_info",
            "ProgramBuild" => "cl_program_build_info",
            "Kernel" => "cl_kernel_info",
            "KernelArg" => "cl_kernel_arg_info",
            "WorkGroup" => "cl_kernel_work_group_info",
            _ if self.function.starts_with("SubGroup") => "cl_kernel_sub_group_info",
            "Event" => "cl_event_info",
            "Profiling" => "cl_profiling_info",
            "GlTexture" => "cl_gl_texture_info",
            "GlContext" => "cl_gl_context_info",
            "Semaphore" => "cl_semaphore_info_khr",
            "CommandBuffer" => "cl_command_buffer_info_khr",
            "MutableCommand" => "cl_mutable_command_info_khr",
            "ImageRequirements" => "cl_image_requirements_info_ext",
            "MemAlloc" => "cl_mem_info_intel",
            "SvmPointer" => "cl_svm_pointer_info_khr",
            "Accelerator" => "cl_accelerator_info_intel",
            "DeviceImage" => "cl_image_pitch_info_qcom",
            "Layer" => "cl_layer_info",
            "Loader" => "cl_icdl_info",
            _ => panic!("add the type of {}'s parameter names to this table", self.function),
        }
    }
}

/// Each is `pub const NAME: Key<Function, Type> = Key::known("NAME", crate::CONSTANT as ..`.
pub static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let row = |item: &'static str| {
        let (name, rest) = item.split_once(": Key<")?;
        let (function, rest) = rest.split_once(',')?;
        let (rust_type, rest) = rest.split_once("> =")?;
        let constant = rest.split_once("crate::")?.1.split_whitespace().next()?;
        let rust_type = resolved(rust_type.trim().trim_end_matches(','));
        Some(Row { function: function.trim(), name, constant, rust_type })
    };
    KEYS.split("\npub const ").skip(1).map(|item| row(item).expect(item)).collect()
});

pub fn row(name: &str) -> &'static Row {
    ROWS.iter().find(|row| row.name == name).unwrap()
}

/// A type with each typedef replaced by what it stands for. `size_t` stays, unlike any `u64`.
pub fn resolved(spelt: &str) -> String {
    static TYPEDEFS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
        let typedef = |line: &'static str| {
            line.strip_prefix("pub type ")?.strip_suffix(';')?.split_once(" = ")
        };
        BINDINGS.lines().filter_map(typedef).collect()
    });
    let is_gap = |it: char| !it.is_alphanumeric() && it != '_';
    let piece = |piece: &str| {
        let (word, gap) = piece.split_at(piece.trim_end_matches(is_gap).len());
        TYPEDEFS.get(word).map_or(word.into(), |it| resolved(it)) + gap
    };
    let resolved: String = spelt.split_inclusive(is_gap).map(piece).collect();
    resolved.replace("libc::c_uint", "u32").replace("libc::c_int", "i32").replace("libc::", "")
}

/// The size of a [`resolved`] type that has a fixed one.
pub fn size_of_type(name: &str) -> usize {
    if let Some((element, length)) = name.trim_matches(['[', ']']).split_once("; ") {
        return size_of_type(element) * length.parse::<usize>().unwrap();
    }
    match name.trim_end_matches("_khr") {
        "u8" => 1,
        "u32" | "i32" => 4,
        "u64" => 8,
        _ if name == "size_t" || name.starts_with("*mut ") => size_of::<size_t>(),
        "_cl_image_format" => size_of::<cl_image_format>(),
        "_cl_device_pci_bus_info" => size_of::<cl_device_pci_bus_info_khr>(),
        "_cl_device_topology_amd" => size_of::<cl_device_topology_amd>(),
        "_cl_dx9_surface_info" => size_of::<cl_dx9_surface_info_khr>(),
        "_cl_device_integer_dot_product_acceleration_properties" => {
            size_of::<cl_device_integer_dot_product_acceleration_properties_khr>()
        }
        _ => panic!("add the size of {name} to this table"),
    }
}

pub struct Constant {
    pub c_type: &'static str,
    /// Unless it is no whole number.
    pub value: Option<u64>,
    /// The first line of its docs.
    pub origin: &'static str,
}

pub static CONSTANTS: LazyLock<BTreeMap<&str, Constant>> = LazyLock::new(|| {
    let lines: Vec<&str> = BINDINGS.lines().collect();
    let constant = |pair: &[&'static str]| {
        let (declaration, value) = pair[1].strip_prefix("pub const ")?.split_once(" =")?;
        let value = value.trim_matches([' ', ';']);
        let value =
            value.strip_prefix("0x").map_or(value.parse(), |hex| u64::from_str_radix(hex, 16)).ok();
        let (name, c_type) = declaration.split_once(": ")?;
        Some((name, Constant { c_type, value, origin: pair[0].strip_prefix("/// ")? }))
    };
    lines.windows(2).filter_map(constant).collect()
});
