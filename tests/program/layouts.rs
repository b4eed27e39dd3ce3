//! Writing a puzzle in a file, checking it, and playing it.

use serde_json::{Value, json};

use crate::support::Home;

fn with_file(text: &str) -> Home {
    let home = Home::new();
    std::fs::write(home.file("puzzle.txt"), text).unwrap();
    home
}

fn check(home: &Home, what: &str) -> Value {
    serde_json::from_str(&home.say(&format!("check {what} --json"), "")).unwrap()
}

#[test]
fn a_file_is_graded_played_and_replayed_and_its_code_gives_it_back() {
    let text = include_str!("../data/layouts/backstop.txt");
    let home = with_file(text);
    let checked = check(&home, "--file puzzle.txt");
    assert_eq!(
        [&checked["layout"], &checked["par"], &checked["lines"]],
        [&json!(text), &json!(3), &json!(1)]
    );
    let code = checked["code"].as_str().unwrap();
    assert_eq!(check(&home, code), checked);

    let output = home.say("play --file puzzle.txt --console --name Kit", "2 3 2 3 1 4 2 4");
    for line in ["Title: The backstop", "The snow is deep.", "Mounds: column 2, row 3.", "You win!"]
    {
        assert!(output.lines().any(|said| said == line), "{line} in {output}");
    }
    assert!(output.contains("Error: A mound lies at column 2, row 3."));
    let score = &home.scores()[0];
    assert_eq!(
        [&score["record"], &score["stars"]],
        [&json!(format!("{code}:2x3.1x4.2x4")), &json!(3)]
    );
    assert!(
        home.say(&format!("replay {code}:2x3.1x4.2x4 --console"), "").ends_with("Points: 100\n")
    );
}

#[test]
fn the_console_tells_of_a_larger_field_and_its_ice_and_of_no_trees_where_there_are_none() {
    let home = with_file(&include_str!("../data/layouts/rink.txt").replace('T', "."));
    let output = home.say("play --file puzzle.txt --console --name Kit", "1 3 q");
    let ice =
        "The field is 6 cells square.\nIce: column 1, row 1; column 2, row 1; column 3, row 1.\n";
    assert!(output.contains(ice) && !output.contains("Trees:"), "{output}");
    assert!(output.contains("Error: The puppy is at column 1, row 3"), "{output}");
}

#[test]
fn a_seeds_code_is_spelled_out_and_graded() {
    let home = Home::new();
    assert_eq!(check(&home, "V2K-DZW-1CK")["par"], 4);
    let delve = check(&home, "KSN-FYJ-7F1");
    assert_eq!(delve["depth"], 2);
    assert_eq!(check(&with_file(delve["layout"].as_str().unwrap()), "--file puzzle.txt"), delve);
}

#[test]
fn what_is_refused_exits_with_2_and_names_the_cause() {
    let home = with_file("roundup\n....\n.x..\n");
    std::fs::write(home.file("huge.txt"), ".".repeat(100_000)).unwrap();
    for (arguments, cause) in [
        ("check --file puzzle.txt", "puzzle.txt, line 3: \"x\""),
        ("play --file puzzle.txt --console", "line 3"),
        ("check --file missing.txt", "missing.txt"),
        ("check --file huge.txt", "huge.txt"),
        ("check S00-000-1WS", "only a roundup, a hunt or a delve"),
        ("play hunt --level master --console", "not offered for hunt"),
    ] {
        let output = home.run(arguments, "");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(cause), "{arguments}: {said}");
    }
}
