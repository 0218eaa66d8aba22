//! Times the contestants of each row, and prints the table of ratios.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::Instant;

/// Contestants take turns this many times, and keep their best, so that noise favours none.
const ROUNDS: usize = 60;

/// Makes the given number of calls, and gives the nanoseconds that each took.
type Timer<'a> = Box<dyn FnMut(u64) -> f64 + 'a>;

/// One crate's way to get a row's result.
pub struct Contestant<'a> {
    /// The result, in a form that does not depend on the crate's types.
    result: Vec<String>,
    time: Timer<'a>,
}

pub fn contestant<'a, T: Debug>(mut work: impl FnMut() -> T + 'a) -> Contestant<'a> {
    let shown: String = format!("{:?}", work()).replace("\\n", " "); // ocl-core trims
    let words = shown.split(|it: char| !it.is_alphanumeric());
    let result = words.filter(|it| !it.is_empty() && !it.ends_with("Id")).map(|word| {
        let address = word.strip_prefix("0x").and_then(|hex| u64::from_str_radix(hex, 16).ok());
        address.map_or(word.into(), |it| it.to_string())
    });
    let time = move |count: u64| {
        let (start, mut left) = (Instant::now(), count);
        while left > 0 {
            // It is used in place: moving it would add a stall that is the harness's.
            black_box(&work());
            left -= 1;
        }
        start.elapsed().as_secs_f64() * 1e9 / count as f64
    };
    Contestant { result: result.collect(), time: Box::new(time) }
}

/// cl3, ocl-core and the floor, where each can do the job.
pub type Peers<'a> = [Option<Contestant<'a>>; 3];

#[derive(Default)]
pub struct Report {
    /// For each ordinary query: whether it allocates, our speed-up and the floor's.
    ordinary: Vec<(bool, [f64; 2])>,
}

impl Report {
    pub fn new() -> Self {
        println!(
            "| Row | rawcl-sys | cl3 | ocl-core | Floor | Speed-up |\n|---|--:|--:|--:|--:|--:|"
        );
        Self::default()
    }

    /// A row that counts towards the means.
    pub fn ordinary<T: Debug>(&mut self, name: &str, ours: impl FnMut() -> T, peers: Peers) {
        let speed_ups: Option<[f64; 2]> = row(name, ours, peers);
        self.ordinary.extend(speed_ups.map(|it| (std::mem::needs_drop::<T>(), it)));
    }

    pub fn print_means(self) {
        println!("\n| Geometric mean | Speed-up | The floor's |\n|---|--:|--:|");
        for (label, skipped) in
            [("All", None), ("Strings and lists", Some(false)), ("Scalars", Some(true))]
        {
            let rows = self.ordinary.iter().filter(|it| Some(it.0) != skipped);
            let count: usize = rows.clone().count();
            let [ours, floor] = [0, 1]
                .map(|at| (rows.clone().map(|it| it.1[at].ln()).sum::<f64>() / count as f64).exp());
            println!("| {label} ({count}) | {ours:.2} | {floor:.2} |");
        }
    }
}

/// Checks that all give the same result, and times them.
pub fn row<T: Debug>(name: &str, ours: impl FnMut() -> T, peers: Peers) -> Option<[f64; 2]> {
    let ours: Contestant = contestant(ours);
    assert!(
        peers.iter().flatten().all(|it| it.result == ours.result),
        "{name}: the results differ"
    );
    race(name, ours, peers)
}

/// Prints the nanoseconds of each, and gives our speed-up over the faster peer, and the floor's.
/// Words on the command line choose the rows that have them.
pub fn race(name: &str, ours: Contestant, [cl3, ocl_core, floor]: Peers) -> Option<[f64; 2]> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    if !wanted.is_empty() && !wanted.iter().any(|it| name.contains(it)) {
        return None;
    }
    let (mut all, mut best) = ([Some(ours), cl3, ocl_core, floor], [f64::NAN; 4]);
    for _ in 0..ROUNDS {
        for (it, best) in all.iter_mut().zip(&mut best) {
            // A turn lasts about a millisecond.
            let time = it.as_mut().map(|it| (it.time)((1e6 / *best) as u64 + 3));
            *best = best.min(time.unwrap_or(f64::NAN));
        }
    }
    let speed_ups: [f64; 2] = [best[0], best[3]].map(|time| best[1].min(best[2]) / time);
    let times = best.map(|it| format!("{it:.*}", usize::from(it < 100.0)));
    println!(
        "{}",
        format!("| {name} | {} | {:.2} |", times.join(" | "), speed_ups[0]).replace("NaN", "")
    );
    Some(speed_ups)
}
