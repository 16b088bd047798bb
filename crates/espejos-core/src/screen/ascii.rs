//! What `--ascii` shows in place of each character that is not ASCII.

/// The nearest ASCII character.
pub const fn to_ascii(character: char) -> char {
    match character {
        '─' => '-',
        '│' => '|',
        '┼' | '┌' | '┐' | '└' | '┘' | '√' => '+',
        '╔' | '╗' | '╚' | '╝' => '#',
        '·' => '.',
        '≠' => '!',
        '→' => '>',
        '↑' => '^',
        '←' => '<',
        '↓' => 'v',
        '↔' => '=',
        '↕' => ':',
        'á' => 'a',
        'é' => 'e',
        'í' => 'i',
        'Í' => 'I',
        'ó' => 'o',
        'Ó' => 'O',
        'ú' => 'u',
        'ñ' => 'n',
        '¿' | '¡' => ' ',
        ' '..='~' | '\n' => character,
        _ => '?',
    }
}
