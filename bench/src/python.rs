//! A Python for the peers and the package.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

/// The interpreter of a virtual environment, made on first use, after `pip install` of `packages`.
pub fn with(packages: &[impl AsRef<OsStr>]) -> Result<PathBuf> {
    let environment = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/venv");
    let python = environment.join("bin/python");
    if !python.exists() {
        let made = Command::new("python3").args(["-m", "venv"]).arg(&environment).status()?;
        ensure!(made.success(), "cannot make a virtual environment");
    }
    let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"];
    let installed = Command::new(&python).args(install).args(packages).status()?;
    ensure!(installed.success(), "cannot install the Python packages");
    Ok(python)
}
