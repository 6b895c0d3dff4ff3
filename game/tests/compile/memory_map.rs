//! The memory map against the program that was assembled.

use std::path::Path;

use zxkit_game::{Build, Section, examples};
use zxkit_source::MemoryFiles;

use crate::support::{Outcome, compile};

fn assert_no_overlap(build: &Build) {
    for [one, next] in build.memory_map().regions().array_windows() {
        assert!(one.range().end <= next.range().start, "{one:X?} runs into {next:X?}");
    }
}

fn with_assembly(text: &str) -> Outcome {
    let game = "use \"own.asm\"\nroom space { }";
    compile(Path::new("game.zx"), &MemoryFiles::from_iter([("game.zx", game), ("own.asm", text)]))
}

#[test]
fn a_games_code_stack_and_tape_are_where_its_map_says() {
    for (name, has_low_data) in [("fly", false), ("nightwatch", true)] {
        let build = compile(&examples::path(name).unwrap(), &examples::files()).clean();
        let (map, assembly) = (build.memory_map(), build.assembly());
        assert_no_overlap(&build);
        for (address, _) in assembly.lines() {
            let region = map.region_at(address).unwrap();
            assert!(region.section == Section::Code && !region.is_contended(), "{address}");
        }
        let section_at = |address: u16| map.region_at(address.into()).map(|it| it.section);
        assert!(build.stack().all(|it| section_at(it) == Some(Section::WorkArea)));
        for (address, &byte) in (assembly.origin()..).zip(assembly.bytes()) {
            assert!(byte == 0 || map.region_at(address.into()).unwrap().is_loaded);
        }
        let low = map.region(Section::LowData);
        assert_eq!((low.bytes > 0, low.is_contended()), (has_low_data, has_low_data));
    }
}

#[test]
fn aligned_code_never_runs_into_the_work_area() {
    let plain = with_assembly("").clean();
    let (code, work) =
        [Section::Code, Section::WorkArea].map(|it| *plain.memory_map().region(it)).into();
    // Only with the movable parts before it does this pass a multiple of 4,096, and then it is too
    // long.
    let padding = 0xC000 - code.range().end + 1;
    let rest = work.range().start - 0xD000 + 100;
    let aligned = with_assembly(&format!(" ds {padding}\n align 4096\n ds {rest}")).clean();
    assert_no_overlap(&aligned);
    let has_low_data = |it: &Build| it.memory_map().region(Section::LowData).bytes > 0;
    assert_eq!([&plain, &aligned].map(has_low_data), [false, true]);
}

#[test]
fn only_code_that_passes_the_end_of_memory_makes_a_game_too_large() {
    assert!(with_assembly(" ds 40000").summary().contains("too large for a 48K"));
    assert_eq!(with_assembly(" assert 0, \"end of memory\"").summary(), "1: end of memory\n");
}
