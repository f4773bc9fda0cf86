//! `include_dir!` cannot tell Cargo which files it embeds, so this does.

fn main() {
    println!("cargo::rerun-if-changed=../../../ui/phone");
}
