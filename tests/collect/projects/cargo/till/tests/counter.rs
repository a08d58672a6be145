use std::env::var;
use std::process::Command;

#[test]
fn starts_the_program() {
    let program = env!("CARGO_BIN_EXE_till");
    assert_eq!(Command::new(program).output().unwrap().stdout, b"1\n");
    assert!(Command::new(program).env_clear().output().unwrap().status.success());
}

#[test]
fn sees_what_cargo_gives_it() {
    assert_eq!(var("SHOP").unwrap() + &var("CARGO_PKG_NAME").unwrap(), "opentill");
    assert!(var("RUSTDOC").is_err() && var("LLVM_PROFILE_FILE").is_err());
    assert!(std::path::Path::new("tests/plain.rs").exists());
}

#[test]
fn wants_two() {
    assert_eq!(2, shop_prices::twice(1).1);
}
