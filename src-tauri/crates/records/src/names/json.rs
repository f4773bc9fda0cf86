//! Names inside JSON: saved games and matches, set-ups, the room and the settings.

use rules::name_key;
use serde_json::Value;

/// Fields that hold a name, or nothing.
const FIELDS: [&str; 3] = ["player", "player_name", "group"];
/// Lists whose items each have a `name`.
const LISTS: [&str; 3] = ["seats", "known_seats", "members"];

/// Every name in a document, wherever it is.
pub fn names_in(document: &Value) -> Vec<String> {
    let mut names = Vec::new();
    visit(&mut document.clone(), &mut |name| names.push(name.clone()));
    names.retain(|name| !name.is_empty());
    names
}

pub fn is_named_in(document: &Value, name: &str) -> bool {
    let key = name_key(name);
    names_in(document).iter().any(|one| name_key(one) == key)
}

/// Puts `new` in the place of a name. With an empty one, its seats go and its fields are emptied.
/// A list that comes to have `new` twice keeps the first.
pub fn replace_name_in(document: &mut Value, name: &str, new: &str) {
    let key = name_key(name);
    visit(document, &mut |one| {
        if name_key(one) == key {
            new.clone_into(one);
        }
    });
    tidy(document, new);
}

fn visit(value: &mut Value, see: &mut impl FnMut(&mut String)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| visit(item, see)),
        Value::Object(fields) => {
            for (field, value) in fields {
                match value {
                    Value::String(name) if FIELDS.contains(&field.as_str()) => see(name),
                    Value::Array(items) if LISTS.contains(&field.as_str()) => {
                        for item in items {
                            if let Some(Value::String(name)) = item.get_mut("name") {
                                see(name);
                            }
                        }
                    }
                    other => visit(other, see),
                }
            }
        }
        _ => {}
    }
}

fn tidy(value: &mut Value, new: &str) {
    for (field, value) in value.as_object_mut().into_iter().flatten() {
        match value {
            Value::Array(items) if LISTS.contains(&field.as_str()) => {
                let (key, mut has_room) = (name_key(new), !new.is_empty());
                items.retain(|item| match item["name"].as_str().map(name_key) {
                    Some(own) if own == key => std::mem::take(&mut has_room),
                    _ => true,
                });
                // A member of the room has their name's key beside it.
                for item in items.iter_mut().filter(|item| item["name"] == new) {
                    if let Some(stale) = item.get_mut("key") {
                        *stale = key.as_str().into();
                    }
                }
            }
            other => tidy(other, new),
        }
    }
}
