fn main() {
    assert_eq!(shop_prices::discount(""), 5);
}
