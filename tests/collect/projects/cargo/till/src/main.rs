fn main() {
    println!("{}", shop_prices::twice(1).0);
}
