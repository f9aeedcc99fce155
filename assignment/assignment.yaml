title: Evil Hangman

# When work is due, such as 2027-03-02 23:59 America/New_York. Empty: no deadline.
deadline:

# The list that students play with: a shipped name, or a path from this file.
wordlist: general

# Add `enabled: false` to a part to switch it off.
parts:
  - {id: load_words, title: Reading the words, points: 10}
  - {id: word_pattern, title: Patterns, points: 10}
  - {id: word_families, title: Families, points: 10}
  - {id: choose_family, title: Choosing a family, points: 20}
  - {id: game, title: The game, points: 25}
  - {id: play, title: The console, points: 15}
  - {id: speed, title: Speed, points: 10}

# Points for the notebook's written questions, which a person marks.
written_points: 10

limits:
  check_seconds: 1    # for one check
  total_seconds: 12   # for one submission
  memory_mb: 512
