//! A puzzle as a graph, for other programs.

use super::Puzzle;
use laberinto::json_list as list;
use laberinto::tiling::Room;
use maze_svg::number;

impl Puzzle {
    /// One line of JSON. The rooms are numbered from 0, in the order in which it lists them.
    pub fn to_json(&self) -> Vec<u8> {
        let tiling = self.tiling.geometry();
        let rooms: Vec<Room> = self.rooms().collect();
        let index = |room: Room| rooms.partition_point(|&earlier| earlier < room);
        let centres = list(rooms.iter().map(|&room| {
            let centre = tiling.centre(room);
            format!("[{},{}]", number(centre.x), number(centre.y))
        }));
        let doors = list(rooms.iter().enumerate().flat_map(|(here, &room)| {
            let beyond =
                self.doors_of(room).numbered().map(move |side| tiling.neighbour(room, side));
            // An outer door leads to no room, and an inner one is listed with its earlier room.
            let later = beyond.filter_map(|next| rooms.binary_search(&next).ok());
            later.filter(move |&there| here < there).map(move |there| format!("[{here},{there}]"))
        }));
        let [entrance, exit] = self.ends.map(|end| index(end.room));
        let route = list(self.route.iter().map(|&room| index(room).to_string()));
        let ends = format!(r#""entrance":{entrance},"exit":{exit}"#);
        let json = format!(r#"{{"rooms":{centres},"doors":{doors},{ends},"route":{route}}}"#);
        (json + "\n").into_bytes()
    }
}
