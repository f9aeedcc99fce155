title: Evil Hangman

# When work is due, such as 2027-03-02 23:59 America/New_York. Empty: no deadline.
deadline:

# The list that students play with: a shipped name, or a path from this file.
wordlist: general

# The kind of assignment: lab, standard or advanced.
preset: standard

# To change a rule or a name, take the # from the lines that you need. Then run `hangman record`.
# Tie steps: any of miss, fewer and more, and then one of earliest, latest, alphabetical and any.
# A repeat is refused, or costs-a-life. Without a clock, there is no time_out to write.
# rules:
#   ties: [miss, fewer, earliest]
#   blank: "-"
#   lives: 6
#   repeat: refused
#   clock: true

# names:
#   choose_family: pick_group

# A part with `enabled: false`, or one that is not listed, is written for the students.
# The rules of each part, and their prices, are in rubric.yaml.
parts:
  - {id: load_words, title: Reading the words, points: 8}
  - {id: word_pattern, title: Patterns, points: 6}
  - {id: word_families, title: Families, points: 6}
  - {id: choose_family, title: Choosing a family, points: 15}
  - {id: game, title: The game, points: 40}
  - {id: play, title: The console, points: 15}
  - {id: speed, title: Speed, points: 10}

# Points for the notebook's written questions, which a person marks.
written_points: 10

limits:
  check_seconds: 1    # for one check
  total_seconds: 12   # for one submission
  memory_mb: 512
