# Sessions at the console: one game after another, each played to its end.
# What `start` or a turn holds must be shown before the next guess is read.

- id: play-a-short-win
  title: play reads a length, lives, y or n, the guesses, and whether to play again
  play:
    - words: &two [ox, cat]
      length: 2
      lives: 5
      turns: [{guess: o}, {guess: x}]

- id: play-shows-the-pattern
  title: The pattern is shown before each guess
  play:
    - words: [ibex, flew]
      length: 4
      lives: 7
      start: {pattern: "----"}
      turns:
        - {guess: e, pattern: --e-}
        - {guess: w, pattern: --e-}
        - {guess: x, pattern: --ex}
        - {guess: b, pattern: -bex}
        - {guess: i}

- id: play-shows-the-lives
  title: The lives left are shown before each guess
  play:
    - words: *two
      length: 2
      lives: 12
      start: {lives: 12}
      turns:
        - {guess: q, lives: 11}
        - {guess: o, lives: 11}
        - {guess: z, lives: 10}
        - {guess: x}

- id: play-shows-the-letters
  title: The letters guessed are shown before each guess
  play:
    - words: *two
      length: 2
      lives: 8
      turns:
        - {guess: q, guessed: [q]}
        - {guess: z, guessed: [q, z]}
        - {guess: o, guessed: [o, q, z]}
        - {guess: x}

- id: play-shows-the-count
  title: After y, the number of words left is shown before each guess
  play:
    - words: &rhymes [ox, bat, cat, fat, hat, mat, oat, pat, rat, sat, tat, vat, eat, gat]
      length: 3
      lives: 3
      count: yes
      start: {remaining: 13}
      turns:
        - {guess: b, remaining: 12}
        - {guess: a, remaining: 12}
        - {guess: c, remaining: 11}
        - {guess: f}

- id: play-hides-the-count
  title: After n, the number of words left is not shown
  play:
    - words: *rhymes
      length: 3
      lives: 2
      count: yes
      start: {remaining: 13}
      turns:
        - {guess: b, remaining: 12}
        - {guess: c}
    - words: *rhymes
      length: 3
      lives: 2
      count: no
      start: {remaining: 13}
      turns:
        - {guess: b, remaining: 12}
        - {guess: c}

- id: play-shows-the-word
  title: After a loss, the word is shown
  play:
    - words: [beta, ibex, flew, hope]
      length: 4
      lives: 2
      turns:
        - {guess: a}
        - {guess: o, final_word: [flew, ibex]}

- id: play-asks-again-for-a-number
  title: A length that is no number is asked for again
  play:
    - words: *two
      bad_lengths: [two]
      length: 2
      lives: 5
      turns: [{guess: o}, {guess: x}]

- id: play-asks-again-for-a-length
  title: A length that no word has is asked for again
  play:
    - words: [ox, ibex]
      bad_lengths: [3]
      length: 2
      lives: 5
      start: {pattern: "--"}
      turns: [{guess: o}, {guess: x}]

- id: play-keeps-asking-for-a-length
  title: The length is asked for until it is good
  play:
    - words: *two
      bad_lengths: [99, 7, 0, -2, "", 2.5]
      length: 2
      lives: 5
      turns: [{guess: o}, {guess: x}]

- id: play-asks-again-for-lives
  title: Zero lives are asked for again
  play:
    - words: *two
      length: 2
      bad_lives: [0]
      lives: 1
      turns: [{guess: z}]

- id: play-keeps-asking-for-lives
  title: The lives are asked for until they are a whole number above 0
  play:
    - words: *two
      length: 2
      bad_lives: [-3, many, "", 1.5]
      lives: 5
      turns: [{guess: o}, {guess: x}]

- id: play-asks-again-for-a-letter
  title: A guess that is not one letter is asked for again, at no cost
  play:
    - words: *two
      length: 2
      lives: 2
      turns:
        - {guess: "7", refused: true}
        - {guess: ab, refused: true}
        - {guess: "", refused: true}
        - {guess: é, refused: true}
        - {guess: z}
        - {guess: o}
        - {guess: x}

- id: play-asks-again-for-a-new-letter
  title: A repeated guess is asked for again, at no cost
  play:
    - words: *two
      length: 2
      lives: 2
      turns:
        - {guess: z}
        - {guess: z, refused: true}
        - {guess: o}
        - {guess: o, refused: true}
        - {guess: x}

- id: play-takes-upper-case
  title: A guess may be typed in upper case
  play:
    - words: *two
      length: 2
      lives: 5
      turns: [{guess: O}, {guess: X}]

- id: play-takes-any-size
  title: A length may be 1 or have two digits, and the lives have no upper limit
  play:
    - words: &sizes [a, sleeveless]
      length: 10
      lives: 30
      start: {lives: 30}
      turns: [{guess: s}, {guess: e}, {guess: v}, {guess: l}]
    - words: *sizes
      length: 1
      lives: 1
      turns: [{guess: a}]

- id: play-keeps-the-rules
  title: The console game settles a tie by the rules too
  play:
    - words: [deal, echo, hope]
      length: 4
      lives: 2
      turns: [{guess: e}, {guess: c}, {guess: h}, {guess: o}]

- id: play-again
  title: After y, a new game starts from the length, with all the words
  must_return: true
  play:
    - words: *two
      length: 2
      lives: 1
      turns: [{guess: z}]
    - words: *two
      length: 3
      lives: 7
      start: {pattern: "---", lives: 7}
      turns:
        - {guess: z, pattern: "---", lives: 6}
        - {guess: a, pattern: -a-}
        - {guess: c}
        - {guess: t}
    - words: *two
      length: 2
      lives: 4
      turns: [{guess: o}, {guess: x}]
