//! The command line, and the console's exact text.

use std::io::Write;
use std::process::Stdio;

use snowball_wumpus::{Outcome, SnowballRules};

use crate::support::{CAVE, Home, TO_THE_GOLD, perfect_throws};

const FIGHT: &str = "play snowball --console --seed 7 --name Kit";

fn points(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.strip_prefix("Points: ")).collect()
}

#[test]
fn a_snowball_turn_reads_as_the_rules_print_it() {
    let output = Home::new().say(FIGHT, "0\n0\nEAST\n");
    let expected = "You are at column 0, row 1.\ncolumn? \nrow? \n\
        target 0: Missed by a mile.\n0 moving North.\ntarget 1: Missed by a mile.\n\
        target 2: I heard it hit.\ntarget 0 throws at column 1, row 4.\n\
        target 1 throws at column 3, row 3.\ntarget 2 throws at column 2, row 3.\n\
        move? \nYou are at column 1, row 1.\n---Next Turn---\ncolumn? \n\
        Record: S00-000-1WS:0x0.e\nPoints: 0\n";
    assert_eq!(&output[output.find("You are at").unwrap()..], expected);
}

#[test]
fn a_won_fight_ends_with_its_three_lines_and_is_scored() {
    let home = Home::new();
    let (throws, fight) = perfect_throws(SnowballRules::default(), 7);
    assert_eq!(fight.outcome(), Some(Outcome::Win));
    let answers: Vec<String> =
        throws.iter().map(|cell| format!("{} {} stay", cell.column, cell.row)).collect();
    let output = home.say(FIGHT, &answers.join("\t"));
    assert!(
        output.ends_with("You win!\nAll targets have been hit! Great job!\nPoints: 47\n"),
        "{output}"
    );
    assert_eq!(home.results(), ["Kit 47 snowball win"]);
}

#[test]
fn running_out_of_snowballs_is_a_tie() {
    let output = Home::new().say(&format!("{FIGHT} --snowballs 1"), "0 0");
    assert!(
        output.ends_with("It is a tie.\nYou had 0 hits out of 1 throws.\nPoints: 0\n"),
        "{output}"
    );
}

#[test]
fn bad_answers_get_an_error_and_the_same_prompt_at_no_cost() {
    let home = Home::new();
    let output =
        home.say("play snowball --console --seed 0", "\n \t\nKit\nabc 5 -1 0 999 0 up south q");
    let lines: Vec<&str> = output.lines().collect();
    let mut prompts = Vec::new();
    for three in lines.windows(3) {
        if three[1].starts_with("Error: ") {
            assert_eq!(three[0], three[2]);
            prompts.push(three[0]);
        }
    }
    assert_eq!(
        prompts,
        ["name? ", "name? ", "column? ", "column? ", "column? ", "row? ", "move? ", "move? "]
    );
    assert_eq!(home.scores()[0]["record"], "S00-000-05W:0x0");

    let output = home.say(&format!("play {CAVE} --console --name Kit"), "i x hint shoot é");
    assert_eq!((output.matches("\nError: ").count(), points(&output)), (5, vec!["0"]));
    assert_eq!(home.scores().len(), 1, "a round with no command leaves no score");
}

#[test]
fn closed_or_undecodable_input_ends_quietly() {
    for input in [&b""[..], b"Kit\n", b"Kit\n1", b"\xff\xfe\n", b"Kit\n\xff\x00"] {
        for mode in ["snowball", "wumpus", "hunt"] {
            let output = Home::new().run(&format!("play {mode} --console"), input);
            assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
            assert!(output.stdout.ends_with(b"\nPoints: 0\n"), "{output:?}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    for arguments in [
        &format!("play {CAVE} --console --name Kit"),
        "scores",
        &format!("replay {CAVE} --console"),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = home.command(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(b"v v v");
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_classic_cave_prints_its_maps_points_and_ending() {
    let home = Home::new();
    let output =
        home.say("play wumpus --console --seed 0", &format!("Mary Ann\nC l J V {TO_THE_GOLD}"));
    assert_eq!(
        output.matches("\nU . ? ? ?\nP . ? ? ?\n? ? ? ? ?\n? ? ? ? ?\n? ? ? ? ?\n").count(),
        2
    );
    assert!(output.contains(
        "command? \nU . . . .\nP . P . P\n. . G . .\nW . . P .\nP P P . .\nPoints: -5\n"
    ));
    assert_eq!(points(&output), ["-5", "0", "5", "3", "8", "13", "18", "23"]);
    assert!(output.ends_with("You found the gold.\nYou win!\nPoints: 23\n"));
    assert_eq!(
        (home.results(), &home.scores()[0]["assisted"]),
        (vec!["Mary Ann 23 wumpus win".into()], &true.into())
    );
}

#[test]
fn r_and_n_score_the_cave_and_deal_the_next() {
    let home = Home::new();
    let script = "v r r v v n\nq\nv q";
    let output = home.say(&format!("play {CAVE} --console --name Kit"), script);
    assert_eq!(home.results(), ["Kit -2 wumpus quit", "Kit -4 wumpus quit", "q -2 wumpus quit"]);
    assert_eq!(output, Home::new().say(&format!("play {CAVE} --console --name Kit"), script));
}

#[test]
fn odds_and_hints_print_and_count_as_assistance() {
    let home = Home::new();
    let output = home.say(
        "play rivals --console --name Kit --size 4 --targets 2 --seed 1",
        "odds hint 0 0 hint",
    );
    let table = ["6.2 6.2 6.2 6.2\n"; 4].concat();
    assert!(
        output.contains(&format!("odds for target 0:\n{table}odds for target 1:\n{table}column? ")),
        "{output}"
    );
    assert!(output.contains("\nThrow at column ") && output.contains(" risk "), "{output}");
    assert_eq!(home.scores()[0]["assisted"], true);
}

#[test]
fn a_hunt_prints_its_clues_and_a_miss_loses() {
    let output = Home::new().say(
        "play hunt --level expert --console --name Kit --seed 1",
        "v hint shoot up shoot\nNORTH",
    );
    assert!(output.contains("\nDraught: 0\nStench: none\n") && output.contains("\nGo to column "));
    assert_eq!(output.matches("\nError: ").count(), 2);
    assert!(output.ends_with("the wumpus woke.\nYou lose.\nPoints: -10\n"), "{output}");
}

#[test]
fn a_repeated_hint_is_free_and_a_shot_at_a_wall_is_refused() {
    let output =
        Home::new().say("play E98-DK8-JAT --console --name Kit", "hint hint i i shoot north");
    assert_eq!(output.matches("\nGo to column ").count(), 2);
    assert!(output.contains("\nError: There is only a wall that way.\n"), "{output}");
    assert!(output.ends_with(":hint.n.n\nPoints: -10\n"), "{output}");
}

#[test]
fn a_twisted_hunt_opens_with_its_rules_and_names_its_numbers() {
    let home = Home::new();
    let output = home.say("play hunt --twist echo,flood --seed 1 --console --name Kit", "l i j j");
    let opening =
        "Game code: E43-WD4-3G0-95N\nThe cave is 5 rooms square and has 6 pits.\nA flooded room ";
    assert!(output.contains(opening) && output.contains("\nEcho: 7\nStench: none\n"), "{output}");
    assert!(output.contains("\nEcho: flooded\nStench: "), "{output}");
    assert_eq!(home.scores()[0]["record"], "E43-WD4-3G0-95N:e.n.w.w");
    let report =
        home.say("simulate hunt --twist brood --level medium --player coach --games 5 --json", "");
    assert!(report.contains("\"wins\": 5"), "{report}");
}

#[test]
fn a_code_deals_what_its_seed_dealt_however_it_is_typed() {
    let home = Home::new();
    let by_seed = home.say("play hunt --level hard --seed 5 --console --name Kit", "c");
    let code = by_seed.lines().next().unwrap().rsplit(' ').next().unwrap();
    let sloppy = code.to_lowercase().replace('-', " ");
    assert_eq!(home.say(&format!("play {sloppy} --console --name Kit"), "c"), by_seed);
}

#[test]
fn a_replay_prints_the_round_and_its_review() {
    let home = Home::new();
    let fight = home.say("replay R00-000-1RF:0x0.e.1x2 --console", "");
    for line in [
        "You throw at column 0, row 0.",
        "Turn 1: you threw at column 0, row 0 (12% to hit). Best was column 1, row 1",
        "  Target 2 was at ",
        "You chose moving East",
        "Skill: ",
        "Luck: ",
    ] {
        assert!(fight.contains(&format!("\n{line}")), "{line}\n{fight}");
    }
    let cave = home.say(&format!("replay {CAVE}:e.s.s.e --console"), "");
    assert!(
        cave.contains("In all: 2 seen, 2 blind.\nShortest safe path: ")
            && cave.ends_with("Points: 20\n")
    );
    assert!(!home.file("GameScores.txt").exists());
}

#[test]
fn a_replay_of_a_strangers_round_assists_the_first_who_plays_it() {
    let home = Home::new();
    let play = |name| home.say(&format!("play {CAVE} --console --name {name}"), TO_THE_GOLD);
    home.say(&format!("replay {CAVE}:e --console"), "");
    play("Kit");
    play("Robin");
    let own = home.scores()[1]["record"].as_str().unwrap().to_owned();
    home.say(&format!("replay {own} --console"), "");
    play("Sam");
    let assisted: Vec<_> = home.scores().iter().map(|score| score["assisted"].clone()).collect();
    assert_eq!(assisted, [true, false, false]);
}

#[test]
fn simulate_repeats_by_seed_and_writes_no_scores() {
    let home = Home::new();
    let arguments = "simulate hunt --level medium --player coach --games 50 --seed 3 --json";
    let output = home.say(arguments, "");
    let report: serde_json::Value = serde_json::from_str(&output).unwrap();
    assert_eq!(
        ["games", "wins", "losses", "ties"].map(|key| report[key].as_u64().unwrap()),
        [50, 50, 0, 0]
    );
    assert_eq!(home.say(arguments, ""), output);
    assert!(!home.file("GameScores.txt").exists());
}

#[test]
fn bad_arguments_exit_with_2_and_name_the_cause() {
    for (arguments, cause) in [
        ("play chess", "neither a mode"),
        ("play S00-000-05X", "mistyped"),
        ("play S00-000-05W --seed 1", "--seed"),
        ("play wumpus --size 6", "--size"),
        ("play wumpus --level easy", "--level"),
        ("play pack --level easy", "--level"),
        ("play hunt --parting-shots", "--parting-shots"),
        ("play snowball --size 13", "3..=12"),
        ("play snowball --seed 4294967296", "--seed"),
        ("play snowball --seed -1", "--seed"),
        ("play snowball --name=", "cannot be empty"),
        ("play hunt --twist brood,echo", "twins,flood twins,wrap"),
        ("play hunt --twist echo --level expert", "easy, medium, hard"),
        ("play wumpus --twist echo", "--twist"),
        ("replay S00-000-05W:n", "command 1"),
        ("simulate wumpus --player coach --games 1", "cannot play wumpus"),
        ("simulate hunt --player still --games 1", "cannot play hunt"),
        ("simulate pack --player still --games 0", "--games"),
    ] {
        let output = Home::new().run(arguments, "");
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn help_gives_examples_and_version_gives_the_version() {
    assert!(Home::new().say("--help", "").contains("Examples:"));
    assert_eq!(
        Home::new().say("--version", "").trim(),
        concat!("snowball-wumpus ", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_sure_shot_reads_as_the_rules_print_it() {
    let output = Home::new().say("play C00-000-0CJ --console --name Kit", "2 1 1 1 hint");
    let expected = "Par is 4.\nTrees: column 2, row 1; column 3, row 1; column 1, row 3.\n\
        target 0 (fox): column 3, row 0; column 4, row 1; column 3, row 3.\n\
        target 1 (penguin): column 4, row 0; column 0, row 4; column 3, row 4.\n\
        target 3 (frog): column 1, row 2; column 0, row 3; column 2, row 3.\n\
        column? \nrow? \nError: A tree stands at column 2, row 1. Throw at any cell with no tree.\n\
        column? \nrow? \ntarget 0: I heard it hit.\n0 moving East.\ntarget 1: Missed by a mile.\n\
        target 3: I heard it hit.\n---Next Turn---\ntarget 0 (fox): column 4, row 0; column 4, row 3.\n";
    assert!(output.contains(expected), "{output}");
    assert!(output.contains("\nThrow at column 2, row 3."), "{output}");
    let lost = Home::new().say("play C00-000-0CJ --console --name Kit", &"0 0 ".repeat(6));
    assert!(lost.ends_with("You lose.\nPoints: 0\n"), "{lost}");
}

#[test]
fn a_cast_or_lives_that_cannot_be_says_what_is_allowed() {
    for (arguments, words) in [
        ("sureshot --cast owl", "fox, penguin, rabbit, frog, bear, cat"),
        ("sureshot --level hard --cast cat,cat", "different animals"),
        ("sureshot --cast rabbit,bear", "at most one animal on easy, two on medium"),
        ("sureshot --lives 2", "--lives is not an option of sureshot"),
        ("hunt --cast fox", "--cast is not an option of hunt"),
        ("roundup --cast fox", "from: penguin, rabbit, frog, bear, cat"),
        ("roundup --level expert --cast cat,frog,bear", "one kind, or two different ones"),
        ("roundup --cast frog,frog", "different animals"),
        ("pack --lives 6", "1..=5"),
    ] {
        let output = Home::new().run(&format!("play {arguments} --console"), "");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(words), "{arguments}: {said}");
    }
}

#[test]
fn a_known_name_in_another_letter_case_is_pointed_out() {
    let home = Home::new();
    let play = |name| {
        let output = home.run(&format!("play {CAVE} --console --name {name}"), TO_THE_GOLD);
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(play("Kit"), "");
    assert_eq!(play("KIT"), "Note: KIT is a new player. To keep your stars, play as Kit.\n");
}

#[test]
fn a_delve_lists_its_lanterns_before_its_first_room_and_its_hints_clear_it() {
    let home = Home::new();
    let output = home.say("play delve --twist echo --seed 1 --console --name Kit", "hint");
    let lines: Vec<&str> = output.lines().collect();
    assert!(lines[1].starts_with("The cave is 5 rooms square and has "), "{output}");
    assert!(!output.contains("first room"));
    let lantern = lines.iter().rposition(|line| line.starts_with("Lantern at column ")).unwrap();
    assert!(lines[lantern].contains(". Echo: ") && lines[lantern].contains(". Stench: "));
    assert!(lines[lantern + 2].starts_with("Echo: "), "{output}");
    let report = home.say("simulate delve --level hard --player coach --games 5 --json", "");
    assert!(report.contains("\"wins\": 5"), "{report}");
}

#[test]
fn a_mix_that_is_not_offered_exits_with_2_and_says_why() {
    for (arguments, why) in [
        ("delve --twist echo,wrap", "a cave that wraps has none"),
        ("delve --twist deep,echo", "a deep pit would change nothing"),
        ("hunt --twist brood,echo", "twins,flood"),
    ] {
        let output = Home::new().run(&format!("play {arguments} --console"), "");
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(why), "{arguments}");
    }
}

#[test]
fn a_roundup_lists_its_animals_takes_throws_back_and_is_won_by_its_hints() {
    let home = Home::new();
    let play =
        |answers: &str| home.say("play roundup --cast frog --seed 1 --console --name Kit", answers);
    let advised = |output: &str| {
        let advice = output.lines().rfind(|line| line.starts_with("Throw at column")).unwrap();
        advice.replace(|letter: char| !letter.is_ascii_digit(), " ")
    };
    let output = play("undo hint");
    assert!(output.contains("\nPar is 2.\nTrees: column ") && output.contains("\nfrog at column "));
    assert!(output.contains("\nError: There is no throw to undo."), "{output}");
    let first = advised(&output);
    let second = advised(&play(&format!("{first} hint")));
    let output = play(&format!("{first} {first} {first} undo {second}"));
    assert!(
        output.contains("\nError: Your snowballs are spent. Undo a throw, or quit.\n"),
        "{output}"
    );
    assert!(output.ends_with("\nYou win!\nPoints: 100\n") && output.contains(".undo."), "{output}");
    let record = home.scores()[2]["record"].as_str().unwrap().to_owned();
    assert!(home.say(&format!("replay {record} --console"), "").contains("led to a dead end"));
    let report =
        home.say("simulate roundup --level hard --player random --games 20 --seed 1 --json", "");
    assert!(report.contains("\"losses\": 20"), "{report}");
}
