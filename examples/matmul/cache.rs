//! Keeps built programs on disk.

use crate::wrapper::{Context, Program, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// The built program, and whether it came from the cache in `folder`.
pub fn program(context: &Context, source: &str, folder: &Path) -> Result<(Program, bool)> {
    let file = folder.join(format!("{:016x}", hash(&(context.describe()?, source))));
    let stored: Vec<u8> = fs::read(&file).unwrap_or_default();
    if let Some((checksum, binary)) = stored.split_first_chunk()
        && *checksum == hash(binary).to_le_bytes()
        // SAFETY: the name and the checksum show that this driver made these bytes.
        && let Ok(program) = unsafe { Program::from_binary(context, binary) }
    {
        return Ok((program, true));
    }

    let program: Program = Program::start_build(context, source)?.wait()?;
    let binary: Vec<u8> = program.binary()?;
    fs::create_dir_all(folder)?;
    fs::write(file, [&hash(binary.as_slice()).to_le_bytes(), binary.as_slice()].concat())?;
    Ok((program, false))
}

fn hash(value: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
