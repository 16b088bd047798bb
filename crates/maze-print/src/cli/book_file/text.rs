//! The text of a file, in the forms of Unicode that Notepad and PowerShell write.

/// The text of `file`, or the number of the first line that is not Unicode.
pub fn decode(file: Vec<u8>) -> Result<String, usize> {
    let unit = match file[..] {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            return String::from_utf8(file).map_err(|error| {
                let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                valid.split(|&byte| byte == b'\n').count()
            })
        }
    };
    let mut text = String::new();
    for character in char::decode_utf16(file.as_chunks().0.iter().copied().map(unit)) {
        text.push(character.map_err(|_| text.split('\n').count())?);
    }
    Ok(text)
}
