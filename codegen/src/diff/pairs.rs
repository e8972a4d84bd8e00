//! Matches the items of an old list with those of a new one, by name.

pub enum Pair<'a, T> {
    Added(&'a T),
    Kept(&'a T, &'a T),
    Removed(&'a T),
}

/// The old items in their order, and then those that were added.
pub fn paired<'a, T>(
    old: &'a [T],
    new: &'a [T],
    name_of: impl Fn(&'a T) -> &'a str,
) -> Vec<(&'a str, Pair<'a, T>)> {
    let find = |items: &'a [T], name: &str| items.iter().find(|item| name_of(item) == name);
    let mut pairs = Vec::new();
    for old_item in old {
        let name = name_of(old_item);
        let pair = match find(new, name) {
            Some(new_item) => Pair::Kept(old_item, new_item),
            None => Pair::Removed(old_item),
        };
        pairs.push((name, pair));
    }
    for new_item in new {
        let name = name_of(new_item);
        if find(old, name).is_none() {
            pairs.push((name, Pair::Added(new_item)));
        }
    }
    pairs
}
