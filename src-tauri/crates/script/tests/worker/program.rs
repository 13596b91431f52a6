//! A program that is nothing but a worker, set up as the real ones are.

#[global_allocator]
static ALLOCATOR: idmtest_script::Allocator = idmtest_script::allocator();

fn main() {
    idmtest_script::serve_if_worker(&ALLOCATOR);
}
