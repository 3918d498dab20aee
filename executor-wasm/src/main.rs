fn main() {
    #[cfg(target_family = "wasm")]
    magpie_web::run::<magpie::Game>();
}
