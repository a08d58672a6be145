/// ```
/// assert_eq!(shop_prices::discount("silver"), 5);
/// ```
///
/// ```
/// assert_eq!(shop_prices::discount("gold"), 10);
/// ```
pub fn discount(level: &str) -> u32 {
    let rates = vec![5];
    if level == "gold" {
        let rate = rates[level.len()];
        return rate + 1;
    }
    rates[0]
}

pub fn twice<T: Clone>(item: T) -> (T, T) {
    (item.clone(), item)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gold() {
        assert_eq!(10, discount("gold"));
    }

    #[test]
    fn silver() {
        assert_eq!(discount("silver"), 5);
    }

    #[test]
    #[should_panic]
    fn refuses_silver() {
        discount("silver");
    }

    #[test]
    #[ignore]
    fn later() {}
}
