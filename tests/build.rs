//! Sets `test_data` when the outside files are at hand, so that without them their tests show as
//! ignored.

fn main() {
    println!("cargo::rerun-if-env-changed=STOCKADE_TEST_DATA");
    println!("cargo::rustc-check-cfg=cfg(test_data)");
    if std::env::var_os("STOCKADE_TEST_DATA").is_some() {
        println!("cargo::rustc-cfg=test_data");
    }
}
