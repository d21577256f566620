//! The cells and houses of some rules, worked out once.

use super::{Cell, Extras, House, HouseKind, Shape, Unit};

const SAMURAI_CORNERS: [Cell; 5] =
    [Cell::new(0, 0), Cell::new(0, 12), Cell::new(6, 6), Cell::new(12, 0), Cell::new(12, 12)];
const WINDOW_CORNERS: [Cell; 4] =
    [Cell::new(1, 1), Cell::new(1, 5), Cell::new(5, 1), Cell::new(5, 5)];

/// How a board is divided, before any extras.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Plan {
    Boxes,
    Jigsaw(Vec<u8>),
    Samurai,
}

pub(super) struct Tables {
    pub shape: Shape,
    pub plan: Plan,
    pub extras: Extras,
    pub side: u8,
    pub cells: Vec<Cell>,
    /// For each place on the sheet, its position in `cells`.
    pub indices: Vec<Option<u16>>,
    /// In the order that breaks ties.
    pub houses: Vec<(House, Vec<Cell>)>,
    pub houses_by_cell: Vec<Vec<House>>,
}

impl Tables {
    pub fn new(shape: Shape, plan: Plan, extras: Extras) -> Self {
        let houses = houses(shape, &plan, extras);
        let mut cells: Vec<Cell> = houses.iter().flat_map(|(_, cells)| cells).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        let side = cells[cells.len() - 1].row + 1;
        let sheet = (0..side).flat_map(|row| (0..side).map(move |column| Cell::new(row, column)));
        let index_of = |cell: &Cell| cells.binary_search(cell).ok();
        let indices = sheet.map(|cell| index_of(&cell).map(|index| index as u16)).collect();
        let mut houses_by_cell = vec![Vec::new(); cells.len()];
        for (house, members) in &houses {
            members
                .iter()
                .filter_map(index_of)
                .for_each(|index| houses_by_cell[index].push(*house));
        }
        Self { shape, plan, extras, side, cells, indices, houses, houses_by_cell }
    }
}

fn houses(shape: Shape, plan: &Plan, extras: Extras) -> Vec<(House, Vec<Cell>)> {
    let is_samurai = *plan == Plan::Samurai;
    let (size, corners) = (shape.size(), &SAMURAI_CORNERS[..if is_samurai { 5 } else { 1 }]);
    let shifted = |corner: Cell, unit: Unit| -> Vec<Cell> {
        let shift = |cell: Cell| Cell::new(corner.row + cell.row, corner.column + cell.column);
        shape.cells_of(unit).map(shift).collect()
    };
    let mut houses = Vec::new();
    let mut add = |kind, number, grid, cells: Vec<Cell>| {
        houses.push((House { kind, number, index: houses.len() as u8, grid }, cells));
    };
    let lines = || (0..).zip(corners).flat_map(|grid| (0..size).map(move |line| (grid, line)));
    for ((grid, &corner), row) in lines() {
        let cells = shifted(corner, Unit::Row(row));
        add(HouseKind::Row, corner.row + row, is_samurai.then_some(grid), cells);
    }
    for ((grid, &corner), column) in lines() {
        let cells = shifted(corner, Unit::Column(column));
        add(HouseKind::Column, corner.column + column, is_samurai.then_some(grid), cells);
    }
    if let Plan::Jigsaw(regions) = plan {
        for number in 0..size {
            let cells = shape.cells().filter(|&cell| regions[shape.index_of(cell)] == number);
            add(HouseKind::Region, number, None, cells.collect());
        }
    } else {
        let mut boxes: Vec<_> =
            lines().map(|((_, &corner), index)| shifted(corner, Unit::Box(index))).collect();
        boxes.sort_unstable();
        boxes.dedup();
        (0..).zip(boxes).for_each(|(number, cells)| add(HouseKind::Box, number, None, cells));
    }
    for number in (0..2).filter(|_| extras.diagonal) {
        let cell = |row| Cell::new(row, if number == 0 { row } else { size - 1 - row });
        add(HouseKind::Diagonal, number, None, (0..size).map(cell).collect());
    }
    for (number, corner) in (0..).zip(WINDOW_CORNERS).filter(|_| extras.hyper) {
        add(HouseKind::Window, number, None, shifted(corner, Unit::Box(0)));
    }
    houses
}
