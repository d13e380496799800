//! Saves in Prison Architect's format, of any size.

use std::fmt::Write;

/// Rows of cells along corridors, within a wall, with a prisoner in each. Returns their count too.
pub fn save(side: i32) -> (String, usize) {
    let (columns, rows) = ((side - 9) / 3, (side - 6) / 7);
    let (mut tiles, mut objects, mut rooms) = (String::new(), String::new(), String::new());
    for (x, y) in (0..side).flat_map(|x| (0..side).map(move |y| (x, y))) {
        let (across, down) = (x - 2, y - 2);
        if !(0..=3 * columns + 3).contains(&across) || !(0..=7 * rows).contains(&down) {
            writeln!(tiles, "    BEGIN \"{x} {y}\"  Con 0.00000  END").unwrap();
            continue;
        }
        let is_in_row = across <= 3 * columns && down % 7 <= 4;
        let is_outer = across == 0 || across == 3 * columns + 3 || down == 0 || down == 7 * rows;
        let is_wall = is_outer || (is_in_row && (across % 3 == 0 || down % 7 % 4 == 0));
        let id = down / 7 * columns + across / 3;
        let room =
            if is_in_row && !is_wall { format!("Room.i {id}  Room.u 1") } else { String::new() };
        let material = if is_wall { "BrickWall" } else { "ConcreteFloor" };
        writeln!(
            tiles,
            "    BEGIN \"{x} {y}\"  Mat {material}  Con 5.0e+001  Ind true  {room}  END"
        )
        .unwrap();
    }
    for id in 0..columns * rows {
        let (x, y) = ((id % columns * 3 + 2) as f32, (id / columns * 7 + 2) as f32);
        let things = [
            ("Bed", 1.5, 2.0),
            ("Toilet", 2.5, 1.5),
            ("JailDoor", 2.5, 4.5),
            ("Light", 1.5, 3.5),
            ("Prisoner", 1.3, 5.8),
        ];
        for (kind, east, south) in things {
            let (x, y, more) = (
                x + east,
                y + south,
                if kind == "Prisoner" {
                    format!("Cell.i {id} BEGIN Bio Forname \"A \\\"END\\\" B\" END")
                } else {
                    String::new()
                },
            );
            writeln!(
                objects,
                "    BEGIN \"[i {id}]\"  Type {kind}  Pos.x {x}  Pos.y {y}  {more}  END"
            )
            .unwrap();
        }
        writeln!(rooms, "    BEGIN \"[i {id}]\"  Id.i {id}  RoomType Cell  END").unwrap();
    }
    let text = format!(
        "\nNumCellsX {side}\nNumCellsY {side}\nBEGIN Cells\n{tiles}END\nBEGIN Objects\n{objects}END\nBEGIN Rooms\n{rooms}END\n"
    );
    (text, (columns * rows) as usize)
}
