//! Each parser, on damaged copies of its seeds. `scripts/fuzz` plays the same functions under libFuzzer.
//!
//! A test is `mutation::play_damaged(&NAME::seeds(), ROUNDS, NAME::play)`, for a module `fuzz/NAME.rs`.

#[path = "../../../tests/fuzz/parsers/mutation.rs"]
mod mutation;

#[path = "fuzz/images.rs"]
mod images;

#[test]
fn damaged_image_files_are_refused_or_read_whole() {
    mutation::play_damaged(&images::seeds(), 20_000, images::play);
}

#[path = "fuzz/xfile.rs"]
mod xfile;

#[test]
fn damaged_x_files_are_read_or_refused() {
    mutation::play_damaged(&xfile::seeds(), 2000, xfile::play);
}
