//! Gives the Windows program its icon and its manifest.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/windows");
    // A program that only uses the library's rules needs no resource compiler.
    let is_set = |variable| std::env::var_os(variable).is_some();
    if is_set("CARGO_CFG_WINDOWS") && is_set("CARGO_FEATURE_WINDOW") {
        winresource::WindowsResource::new()
            .set("ProductName", "Snowball & Wumpus")
            .set("FileDescription", "Snowball & Wumpus")
            .set_icon("assets/windows/icon.ico")
            .set_manifest(include_str!("../assets/windows/manifest.xml"))
            .compile()?;
    }
    Ok(())
}
