//! GameScores.txt under real processes.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{CAVE, Home, TO_THE_GOLD};

fn reading(home: &Home) -> Value {
    let warnings = String::from_utf8(home.run("scores --json", "").stderr).unwrap();
    let number = |warning: &str| warning.split(' ').nth(2).unwrap().parse::<u32>().unwrap();
    json!({
        "scores": home.scores().iter().map(|score| json!([score["name"], score["points"]])).collect::<Value>(),
        "unreadable_lines": warnings.lines().map(number).collect::<Value>(),
    })
}

#[test]
fn every_sample_file_reads_as_expected_before_and_after_a_round() {
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/score-files");
    let expected: Value =
        serde_json::from_str(include_str!("../data/score-files/expected.json")).unwrap();
    assert_eq!(expected.as_object().unwrap().len() + 1, fs::read_dir(samples).unwrap().count());
    for (name, expected) in expected.as_object().unwrap() {
        let (home, bytes) = (Home::new(), fs::read(format!("{samples}/{name}")).unwrap());
        fs::write(home.file("GameScores.txt"), &bytes).unwrap();
        assert_eq!(&reading(&home), expected, "{name}");

        home.say(&format!("play {CAVE} --console --name =Ünal"), "v");
        let mut expected = expected.clone();
        expected["scores"].as_array_mut().unwrap().push(json!(["=Ünal", -2]));
        assert_eq!(reading(&home), expected, "{name}");
        assert!(fs::read(home.file("GameScores.txt")).unwrap().starts_with(&bytes), "{name}");
    }
}

#[test]
fn twenty_processes_finishing_at_once_lose_no_line() {
    let home = Home::new();
    let start = |_| {
        let mut command = home.command(&format!("play {CAVE} --console --name Kit"));
        command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap()
    };
    let mut players: Vec<_> = (0..20).map(start).collect();
    for player in &mut players {
        player.stdin.take().unwrap().write_all(b"k").unwrap();
    }
    for player in &mut players {
        assert!(player.wait().unwrap().success());
    }
    assert_eq!(home.results(), ["Kit 0 wumpus loss"; 20]);
    assert_eq!(home.text("GameScores.txt").lines().count(), 21);
    assert_eq!(home.scores().iter().filter(|score| score["assisted"] == false).count(), 1);
}

#[test]
fn a_score_that_cannot_be_saved_is_explained_and_play_goes_on() {
    let home = Home::new();
    fs::create_dir(home.file("GameScores.txt")).unwrap();
    let output = home.run(&format!("play {CAVE} --console --name Kit"), "v r v");
    let complaints = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && output.stdout.ends_with(b"Points: -2\n"));
    assert_eq!(complaints.lines().filter(|line| line.contains("GameScores.txt: ")).count(), 2);
    fs::remove_dir(home.file("GameScores.txt")).unwrap();
    assert_eq!(
        home.results(),
        ["Kit -2 wumpus quit"; 2],
        "they were kept until they could be saved"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_runs_out_of_room_leaves_earlier_scores_whole() {
    let (home, old) = (Home::new(), "Kit: 1\n".repeat(140));
    fs::write(home.file("GameScores.txt"), &old).unwrap();
    // A limit on file size cuts the write short, as a full disk does.
    let game = home.command(&format!("play {CAVE} --console --name Kit"));
    let mut limited = assert_cmd::Command::new("prlimit");
    limited.arg("--fsize=1000").arg(game.get_program()).args(game.get_args());
    let output = limited.write_stdin("k").output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("no space left"), "{output:?}");
    assert_eq!(home.text("GameScores.txt"), old);
}

#[test]
fn forty_killed_consoles_each_count_as_a_quit_and_spoil_their_code() {
    let (home, arguments) = (Home::new(), format!("play {CAVE} --console --name Kit"));
    let cheat = |_| {
        let mut command = home.command(&arguments);
        let mut player = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        player.stdin.as_mut().unwrap().write_all(b"c\n").unwrap();
        let mut lines = BufReader::new(player.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "Points: -5"));
        player
    };
    let mut players: Vec<_> = (0..40).map(cheat).collect();
    assert_eq!(home.results(), [""; 0], "a console that lives keeps its round");
    for player in &mut players {
        player.kill().unwrap();
        player.wait().unwrap();
    }
    home.say(&arguments, TO_THE_GOLD);
    assert_eq!(home.results(), [&["Kit -5 wumpus quit"; 40][..], &["Kit 20 wumpus win"]].concat());
    assert_eq!(home.scores()[40]["assisted"], true);
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_pipe_in_place_of_the_score_file_is_refused() {
    let home = Home::new();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(home.file("GameScores.txt"))
            .status()
            .unwrap()
            .success()
    );
    for arguments in ["scores", &format!("play {CAVE} --console --name Kit")] {
        let output = home.run(arguments, "k");
        assert_eq!(output.status.code(), Some(1));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("not an ordinary file"),
            "{output:?}"
        );
    }
}

#[test]
fn wins_from_the_first_release_earn_stars_and_a_new_round_adds_its_time_under_a_new_header() {
    let (home, released) = (Home::new(), include_str!("../data/released/ba6bd3b/GameScores.txt"));
    std::fs::write(home.file("GameScores.txt"), released).unwrap();
    let stops = |name: &str| -> Vec<Value> {
        let output = home.command("journey --json").args(["--name", name]).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    };
    let open = |stops: Vec<Value>| stops.iter().filter(|stop| stop["open"] == true).count();
    let starred: Vec<Value> = stops("雪").into_iter().filter(|stop| stop["stars"] != 0).collect();
    assert_eq!(
        (starred.len(), &starred[0]["mode"], &starred[0]["size"]),
        (1, &json!("rivals"), &json!(3))
    );
    assert_eq!((open(stops("Newcomer")), &stops("Newcomer")[0]["cast"]), (2, &json!(["rabbit"])));

    let first = stops("Newcomer")[0]["code"].as_str().unwrap().to_owned();
    home.say(&format!("play {first} --console --name Newcomer"), "0 0 3 0");
    assert_eq!(open(stops("Newcomer")), 6);
    let added = home.text("GameScores.txt").strip_prefix(released).unwrap().to_owned();
    assert!(added.starts_with(
        "name\tpoints\tmode\tresult\tassisted\tdate\trecord\tseconds\torigin\tstars\n"
    ));
    assert!(
        home.scores()[0]["seconds"].is_null() && home.scores().last().unwrap()["seconds"].is_u64()
    );
}

#[test]
fn the_table_keeps_its_columns_beside_a_long_mode() {
    let home = Home::new();
    home.say(&format!("play {CAVE} --console --name Kit"), "k");
    home.say("play hunt --level easy --twist twins,echo --console --name Kit", "c");
    let table = home.say("scores", "");
    let starts: Vec<_> = table.lines().skip(2).map(|line| line.find("Kit").unwrap()).collect();
    assert_eq!(starts, [table.lines().nth(1).unwrap().find("name").unwrap(); 2]);
}
