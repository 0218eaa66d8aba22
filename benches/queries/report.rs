//! Times the contestants of each row with criterion, and prints the table of ratios.

use criterion::{BenchmarkId, Criterion};
use std::fmt::Debug;
use std::hint::black_box;
use std::path::PathBuf;
use std::time::Duration;

const CONTESTANTS: [&str; 4] = ["rawcl", "cl3", "ocl-core", "floor"];

/// Contestants take turns this many times, and keep their best, so that noise favours none.
const ROUNDS: usize = 8;

/// The part of the table that a row belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Set {
    /// Ordinary queries that guided the tuning.
    Tuned,
    /// Ordinary queries that did not.
    HeldOut,
    /// Other interfaces, and large values.
    Other,
}

pub struct Report {
    criterion: Criterion,
    folder: PathBuf,
    /// Each row's set and name, and whether its result is on the heap.
    rows: Vec<(Set, String, bool)>,
}

impl Report {
    pub fn new() -> Self {
        let folder: PathBuf =
            std::env::temp_dir().join(format!("rawcl-bench-{}", std::process::id()));
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(10))
            .measurement_time(Duration::from_millis(40))
            .sample_size(10)
            .nresamples(2000)
            .output_directory(&folder)
            .configure_from_args();
        Self { criterion, folder, rows: vec![] }
    }

    /// Checks that the four give the same result, and times them.
    pub fn row<T: Debug>(
        &mut self,
        (set, name): (Set, &str),
        mut ours: impl FnMut() -> T,
        mut cl3: impl FnMut() -> T,
        mut ocl_core: impl FnMut() -> T,
        mut floor: impl FnMut() -> T,
    ) {
        let expected: String = summary(ours());
        for other in [cl3(), ocl_core(), floor()] {
            assert!(summary(other) == expected, "{name}: the results differ");
        }
        // Results are used in place: moving one would add a stall that is the harness's, not theirs.
        let mut group = self.criterion.benchmark_group(name);
        for round in 0..ROUNDS {
            let [a, b, c, d] = CONTESTANTS.map(|it| BenchmarkId::new(it, round));
            group.bench_function(a, |bencher| bencher.iter(|| _ = black_box(&ours())));
            group.bench_function(b, |bencher| bencher.iter(|| _ = black_box(&cl3())));
            group.bench_function(c, |bencher| bencher.iter(|| _ = black_box(&ocl_core())));
            group.bench_function(d, |bencher| bencher.iter(|| _ = black_box(&floor())));
        }
        self.rows.push((set, name.into(), std::mem::needs_drop::<T>()));
    }

    /// The best round's median in nanoseconds, unless the command line filtered this row out.
    fn time(&self, row: &str, contestant: &str) -> Option<f64> {
        let medians = (0..ROUNDS).filter_map(|round| {
            let text = std::fs::read(
                self.folder.join(format!("{row}/{contestant}/{round}/new/estimates.json")),
            )
            .ok()?;
            serde_json::from_slice::<serde_json::Value>(&text).ok()?["median"]["point_estimate"]
                .as_f64()
        });
        medians.reduce(f64::min)
    }

    pub fn print(self) {
        // For each ordinary row: its set, whether it allocates, our speed-up and the floor's.
        let mut ratios: Vec<(Set, bool, [f64; 2])> = vec![];
        println!(
            "| Set | Query | rawcl ns | cl3 ns | ocl-core ns | Floor ns | Speed-up |\n|---|---|--:|--:|--:|--:|--:|"
        );
        for (set, name, allocates) in &self.rows {
            if let [Some(ours), Some(cl3), Some(ocl), Some(floor)] =
                CONTESTANTS.map(|it| self.time(name, it))
            {
                let speed_up: [f64; 2] = [ours, floor].map(|time| cl3.min(ocl) / time);
                let times =
                    [ours, cl3, ocl, floor].map(|it| format!("{it:.*}", usize::from(it < 100.0)));
                println!("| {set:?} | {name} | {} | {:.2} |", times.join(" | "), speed_up[0]);
                ratios.extend((*set != Set::Other).then_some((*set, *allocates, speed_up)));
            }
        }

        println!("\n| Geometric mean | Speed-up | The floor's |\n|---|--:|--:|");
        let mean = |label: &str, wanted: fn(Set, bool) -> bool| {
            let rows: Vec<[f64; 2]> =
                ratios.iter().filter(|it| wanted(it.0, it.1)).map(|it| it.2).collect();
            let [ours, floor] = [0, 1].map(|at| {
                (rows.iter().map(|it| it[at].ln()).sum::<f64>() / rows.len() as f64).exp()
            });
            println!("| {label} ({}) | {ours:.2} | {floor:.2} |", rows.len());
        };
        mean("All ordinary queries", |_, _| true);
        mean("Tuned", |set, _| set == Set::Tuned);
        mean("Held out", |set, _| set == Set::HeldOut);
        mean("Strings and lists", |_, allocates| allocates);
        mean("Scalars and fixed arrays", |_, allocates| !allocates);
        _ = std::fs::remove_dir_all(&self.folder);
    }
}

/// A result as text without white space, which ocl-core trims.
fn summary(result: impl Debug) -> String {
    format!("{result:?}").replace("\\n", "").replace(' ', "")
}
