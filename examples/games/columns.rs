//! A position of Connect Four as people write it.

/// The columns at the start of a line. They may be written apart, but a number after columns that
/// are written together is a score, as in the files of Pons's benchmark.
pub fn columns_in(line: &str) -> Result<String, String> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let numbers: Vec<_> = words.clone().take_while(is_number).collect();
    let is_score = |word: &str| word.parse().is_ok_and(|score: u8| score <= 21);
    match numbers[..] {
        [] => Ok(words.take(1).filter(|&word| word != "-").collect()),
        [columns] | [columns, "0", ..] => Ok(columns.into()),
        [columns, score, ..] if columns.len() > 1 && is_score(score) => Ok(columns.into()),
        [first, second] if first.len() + second.len() == 2 && !line.contains(',') => Err(format!(
            "{second} could be a move or a score; write {first}{second} or {first} alone"
        )),
        _ if numbers.iter().all(|number| number.len() == 1) => Ok(numbers.concat()),
        _ => Err("write the columns all together, as in 4453, or all apart".into()),
    }
}
