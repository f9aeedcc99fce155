# Known mistakes. `hangman record` runs each, and the grader names one when a student's wrong
# answers match. Each item of `edits` is one way to write it: text in the solution, and what
# replaces it. A mistake without a message is one that the grader recognises by itself. A `probe`
# lists the few cases that prove the message. Without one, all the cases of the part must agree.
# A mistake with a `nudge` is planted, in its first way, for the part `tests`.

# Part 1: reading the words

- id: load-takes-lines-as-they-are
  part: load_words
  message: You return the lines much as they stand, without lower-casing or choosing among them.
  hint: Strip and lower-case each line. Keep it only if it is all a-z, and is not a repeat.
  probe: [load-upper-case, load-other-characters, load-repeats]
  edits:
    - &lines "lines = [line.strip().lower() for line in file]": return file.readlines()
    - *lines : return file.read().splitlines()
    - *lines : return file.read().split("\n")
    - *lines : return file.read().split()
    - *lines : return [line.strip() for line in file]
    - *lines : return [line.strip() for line in file if line.strip()]

- id: load-returns-the-text
  part: load_words
  message: You return the file's text as one string.
  hint: Go through the file line by line, and collect the words in a list.
  probe: [load-plain-file]
  edits:
    - *lines : return file.read()

- id: load-keeps-line-endings
  part: load_words
  message: The lines of a plain file are thrown away, or kept with their line endings.
  hint: A line read from a file ends in a newline character. Strip it before you test the word.
  probe: [load-plain-file, load-last-line]
  edits:
    - line.strip().lower(): line.lower()
    - line.strip().lower(): line.lower()
      line.isascii() and line.isalpha(): line.isascii() and line.strip().isalpha()

- id: load-keeps-spaces
  part: load_words
  message: You remove the line ending, but not the spaces and tabs around a word.
  hint: Strip all white space, from both ends of the line.
  probe: [load-spaces-around, load-plain-file]
  edits:
    - line.strip().lower(): line.rstrip("\n").lower()
    - line.strip().lower(): line.rstrip().lower()

- id: load-cuts-the-last-line
  part: load_words
  message: The file's last word is damaged or lost if its line has no ending.
  hint: The last line may have no line ending.
  probe: [load-last-line, load-plain-file]
  edits:
    - line.strip().lower(): line[:-1].strip().lower()
    - for line in file]: for line in file.read().split("\n")[:-1]]

- id: load-skips-the-first-line
  part: load_words
  message: You skip the first line of the file.
  hint: The file has no header. Its first line is a word like any other.
  probe: [load-plain-file]
  edits:
    - for line in file]: for line in file][1:]

- id: load-ignores-case
  part: load_words
  message: You do not turn upper case into lower case.
  hint: Lower-case each line first, and decide afterwards whether to keep it.
  probe: [load-upper-case]
  edits:
    - line.strip().lower(): line.strip()
    - line.strip().lower(): line.strip()
      and line.isalpha()]: and line.isalpha() and line.islower()]

- id: load-keeps-non-words
  part: load_words
  message: You keep lines that hold something other than the letters a-z.
  hint: Test each character of the line, and leave the whole line out if one fails.
  probe: [load-other-characters]
  edits:
    - line.isascii() and line.isalpha(): line
    - line.isascii() and line.isalpha(): "True"
    - line.isascii() and line.isalpha(): line.isascii() and line.isalnum()
    - line.isascii() and line.isalpha(): line.isalnum()
    - line.isascii() and line.isalpha(): line and line.isascii()
    - line.isascii() and line.isalpha(): '"a" <= line[:1] <= "z"'

- id: load-drops-z
  part: load_words
  message: You leave out the words that have a z.
  hint: Check that the end of your range of letters is included.
  probe: [load-first-and-last-letters, load-plain-file]
  edits:
    - line.isascii() and line.isalpha(): line and all("a" <= c < "z" for c in line)

- id: load-repairs-lines
  part: load_words
  message: You remove the unwanted characters from a line and keep the rest as a word.
  hint: Strip only the two ends. A line with anything but a-z inside is left out whole.
  probe: [load-two-words-on-a-line, load-accents, load-other-characters]
  edits:
    - line.strip().lower(): '"".join(filter(str.isalpha, line.lower()))'
    - line.strip().lower(): '"".join(c for c in line.lower() if "a" <= c <= "z")'
    - line.strip().lower(): '"".join(line.lower().split())'
    - encoding="utf-8") as: encoding="ascii", errors="ignore") as

- id: load-keeps-accents
  part: load_words
  message: You keep words with accented letters.
  hint: The game has only a-z, while `isalpha` would also let é and ß through.
  nudge: Try a file with a word whose letters are not all a-z.
  probe: [load-accents, load-other-characters]
  edits:
    - line.isascii() and line.isalpha(): line.isalpha()

- id: load-keeps-blank-lines
  part: load_words
  message: You keep a blank line as an empty word.
  hint: A word has at least one letter.
  probe: [load-blank-lines]
  edits:
    - line.isascii() and line.isalpha(): all("a" <= letter <= "z" for letter in line)

- id: load-stops-at-a-blank-line
  part: load_words
  message: You stop reading at the first blank line.
  hint: A blank line is not the end of the file. Skip it and go on.
  probe: [load-blank-lines]
  edits:
    - for line in lines if: for line in lines[:[*lines, ""].index("")] if

- id: load-splits-lines
  part: load_words
  message: You split a line with a space inside into several words.
  hint: Go through the file line by line. A line such as "ice cream" is left out whole.
  probe: [load-two-words-on-a-line]
  edits:
    - for line in file]: for line in file.read().split()]

- id: load-keeps-repeats
  part: load_words
  message: You keep a word again each time that it stands in the file.
  hint: Remember the words that you have seen, in something that is quick to search.
  probe: [load-repeats]
  edits:
    - list(dict.fromkeys(words)): words
    - list(dict.fromkeys(words)): "[w for w, before in zip(words, ['', *words]) if w != before]"

- id: load-repeats-before-cleaning
  part: load_words
  message: You look for repeats before cleaning the lines, so "Ally" and "ally" both get in.
  hint: Compare the words after you have stripped and lower-cased them.
  probe: [load-repeats, load-repeats-in-disguise]
  edits:
    - for line in file]: for line in dict.fromkeys(file)]
      list(dict.fromkeys(words)): words
    - line.strip().lower(): line.strip()
      list(dict.fromkeys(words)): "[word.lower() for word in dict.fromkeys(words)]"

- id: load-drops-short-words
  part: load_words
  message: You leave out very short words.
  hint: Any length is allowed, even one letter.
  probe: [load-any-length]
  edits:
    - and line.isalpha()]: and line.isalpha() and len(line) > 1]
    - and line.isalpha()]: and line.isalpha() and len(line) > 2]

# Part 2: patterns

- id: pattern-first-place-only
  part: word_pattern
  message: You show a letter only in the first place where it stands.
  hint: One letter can stand in several places. Look at every place of the word.
  nudge: Try a word in which a guessed letter stands more than once.
  probe: [pattern-letter-twice, pattern-letter-three-times]
  edits:
    - &pattern letter if letter in guessed else BLANK for letter in word: >-
        c if c in guessed and word.index(c) == i else BLANK for i, c in enumerate(word)

- id: pattern-last-place-only
  part: word_pattern
  message: You show a letter only in the last place where it stands.
  hint: One letter can stand in several places. Look at every place of the word.
  probe: [pattern-letter-twice, pattern-letter-three-times]
  edits:
    - *pattern : c if c in guessed and word.rindex(c) == i else BLANK for i, c in enumerate(word)

- id: pattern-two-places-only
  part: word_pattern
  message: You show a letter in two places at most.
  hint: A letter can stand in any number of places. Look at every place of the word.
  probe: [pattern-letter-twice, pattern-letter-three-times]
  edits:
    - *pattern : c if c in guessed and word[:i].count(c) < 2 else BLANK for i, c in enumerate(word)
    - *pattern : >-
        c if c in guessed and i in (word.find(c), word.rfind(c)) else BLANK
        for i, c in enumerate(word)

- id: pattern-inverted
  part: word_pattern
  message: You hide the guessed letters and show the others.
  hint: Check which way round your condition is.
  edits:
    - if letter in guessed else: if letter not in guessed else

- id: pattern-wrong-blank
  part: word_pattern
  message: You use another character for a blank.
  hint: Use the constant BLANK from the starter.
  edits:
    - else BLANK for: else "_" for
    - else BLANK for: else "*" for
    - else BLANK for: else "_ " for

- id: pattern-with-spaces
  part: word_pattern
  message: You put spaces between the places.
  hint: A pattern has exactly one character for each letter. Add spaces only when you print it.
  edits:
    - return "".join([: return " ".join([
    - letter if letter in guessed else BLANK for: (letter if letter in guessed else BLANK) + " " for

- id: pattern-is-a-list
  part: word_pattern
  message: You return the places as a list, and not as one string.
  hint: Join the characters before you return them.
  edits:
    - return "".join([: return ([

- id: pattern-ignores-the-guesses
  part: word_pattern
  message: Your pattern is the same whichever letters have been guessed.
  hint: For each letter of the word, ask whether it is in `guessed`.
  edits:
    - *pattern : BLANK for letter in word
    - *pattern : letter for letter in word

- id: pattern-is-printed
  part: word_pattern
  message: Your function gives back None, and not the pattern.
  hint: The caller sees only what a function returns.
  edits:
    - return "".join([: print(*[

- id: pattern-drops-the-blanks
  part: word_pattern
  message: You leave out the letters that were not guessed.
  hint: Each of them still takes up a place, as a blank.
  edits:
    - else BLANK for: else "" for

- id: pattern-one-letter-only
  part: word_pattern
  message: You show only one of the guessed letters.
  hint: Each place must show its letter if that is any one of those guessed.
  probe: [pattern-several-letters]
  edits:
    - if letter in guessed else: if letter in sorted(guessed)[-1:] else
    - if letter in guessed else: if letter in sorted(guessed)[:1] else

- id: pattern-place-for-each-guess
  part: word_pattern
  message: You add a place for each guessed letter, so the pattern has the wrong length.
  hint: Each letter of the word gives exactly one place, however many letters were guessed.
  probe: [pattern-several-letters]
  edits:
    - *pattern : c if c == g else BLANK for c in word for g in sorted(guessed)
    - *pattern : c if c == g else BLANK for g in sorted(guessed) for c in word

- id: pattern-stops-after-one-place
  part: word_pattern
  message: Your pattern has only the first place.
  hint: Every letter of the word needs a place.
  edits:
    - BLANK for letter in word]): BLANK for letter in word[:1]])

- id: pattern-misses-the-last-place
  part: word_pattern
  message: You never look at the last letter of the word.
  hint: Check where your loop stops.
  edits:
    - BLANK for letter in word]): BLANK for letter in word[:-1]]) + BLANK
    - BLANK for letter in word]): BLANK for letter in word[:-1]])

# Part 3: families

- id: families-keep-one-word
  part: word_families
  message: Each of your families holds only one word.
  hint: When a pattern comes up again, add the word to the list that is already there.
  probe: [families-same-pattern]
  edits:
    - &group families.setdefault(word_pattern(word, guessed), []).append(word): >-
        families[word_pattern(word, guessed)] = [word]
    - *group : families.setdefault(word_pattern(word, guessed), [word])
    - *group : families[word_pattern(word, guessed)] = word

- id: families-keyed-by-word
  part: word_families
  message: Your dictionary leads from each word to its pattern.
  hint: Turn it round. Each key is a pattern, and its value is the list of words with that pattern.
  edits:
    - *group : families[word] = word_pattern(word, guessed)

- id: families-lose-the-first-word
  part: word_families
  message: The first word of each family goes missing.
  hint: When you start a new family, put the word that started it inside.
  probe: [families-one-word, families-same-pattern]
  edits:
    - *group : |
        pattern = word_pattern(word, guessed)
        families[pattern] = [*families[pattern], word] if pattern in families else []

- id: families-hold-letters
  part: word_families
  message: Your families hold single letters, and not words.
  hint: Add the word to its family as one item.
  edits:
    - ).append(word): ).extend(word)

- id: families-first-word-twice
  part: word_families
  message: The first word of each family is in it twice.
  hint: Either start a family empty and add the word, or start it with the word and add nothing.
  edits:
    - guessed), []).append: guessed), [word]).append

- id: families-share-one-list
  part: word_families
  message: All your families are one and the same list.
  hint: Each pattern needs a new list of its own.
  probe: [families-by-place]
  edits:
    - "families: Families = {}": families, family = {}, []
      guessed), []).append: guessed), family).append

- id: families-without-the-miss
  part: word_families
  message: You leave out the words that do not have the letter.
  hint: They are a family too, and often the largest.
  probe: [families-without-the-letter]
  edits:
    - "for word in words:": "for word in [word for word in words if guessed & set(word)]:"

- id: families-only-neighbours
  part: word_families
  message: You group only the words that stand next to each other in the list.
  hint: A family's words can be anywhere. Look the pattern up among all those seen so far.
  probe: [families-apart-in-the-list, families-same-pattern]
  edits:
    - *group : |
        pattern = word_pattern(word, guessed)
        if pattern not in list(families)[-1:]:
            families.pop(pattern, None)
        families.setdefault(pattern, []).append(word)

- id: families-by-count
  part: word_families
  message: You group words by whether or how often they have the letter, and not by where.
  hint: Two words are in one family only if their whole patterns are equal.
  nudge: Try words that have the letter equally often, in different places.
  probe: [families-by-place]
  edits:
    - *group : |
        pattern = word_pattern(word, guessed)
        alike = [other for other in families if sorted(other) == sorted(pattern)]
        families.setdefault([*alike, pattern][0], []).append(word)
    - *group : |
        pattern = word_pattern(word, guessed)
        alike = [other for other in families if set(other) == set(pattern)]
        families.setdefault([*alike, pattern][0], []).append(word)

- id: families-stop-after-one-word
  part: word_families
  message: Only the first word gets into your families.
  hint: Every word must be put into a family before you return.
  probe: [families-same-pattern, families-by-place]
  edits:
    - "for word in words:": "for word in words[:1]:"

- id: families-keep-empty-ones
  part: word_families
  message: You return patterns that no word has.
  hint: Start from the words, and make a family only when a word needs it.
  edits:
    - "families: Families = {}": "families = {BLANK * len(words[0]): []}"

- id: families-are-counted
  part: word_families
  message: You return how many words each family has, and not the words.
  hint: The game needs the words themselves, as its next candidates.
  edits:
    - "return families\n": "return {pattern: len(family) for pattern, family in families.items()}"

# Part 4: choosing a family. If you edit the solution to choose otherwise than the settings say,
# only the messages marked `any_rule` are still given.

- id: choose-smallest-family
  part: choose_family
  any_rule: true
  message: You keep the smallest family.
  hint: The computer wants as many words left as possible. Check which way round you compare.
  edits:
    - &choice min(families, key=rank): "min(families, key=lambda p: (len(families[p]), rank(p)))"
    - *choice : "min(families, key=lambda p: len(families[p]))"
    - *choice : max(families, key=rank)

- id: choose-always-the-miss
  part: choose_family
  message: You keep the family without the letter even when another is larger.
  hint: Size comes first. The other rules only settle ties.
  nudge: Try a turn in which the family without the letter is not the largest.
  edits:
    - *choice : "min(families, key=lambda p: (letter in p, rank(p)))"

- id: choose-miss-on-any-tie
  part: choose_family
  message: When any two families are of one size, you keep the one without the letter, however small.
  hint: First set aside every family that is smaller than the largest.
  edits:
    - *choice : >-
        min(families, key=lambda p: (
        letter in p and len(set(map(len, families.values()))) < len(families), rank(p)))

- id: choose-ignores-size
  part: choose_family
  message: The number of words in a family does not come first in your choice.
  hint: Compare the families by how many words they have, before anything else.
  edits:
    - *choice : list(families)[-1]
    - *choice : "min(families, key=lambda p: rank(p)[1:])"
    - *choice : "min(families, key=lambda p: (p.count(letter), rank(p)))"
    - *choice : max(families, key=len)
    - *choice : max(families)
    - *choice : max(families, key=families.get)

- id: choose-keeps-a-beaten-family
  part: choose_family
  message: A family that was the largest so far stays in the running after you find a larger one.
  hint: When you find a larger family, what becomes of those that you had collected?
  edits:
    - *choice : >-
        min([p for i, p in enumerate(families) if rank(p)[0] == min(map(rank, list(families)[:i + 1]))[0]],
        key=lambda p: rank(p)[1:])

- id: choose-never-raises-the-bar
  part: choose_family
  message: You compare each family with the first one, and not with the best so far.
  hint: When you find a better family, remember all that the next comparison needs.
  probe: [choose-largest-before-a-middling-one, choose-largest-first, choose-size-before-earliest]
  edits:
    - *choice : "[p for p in families if rank(p) <= rank(next(iter(families)))][-1]"

- id: choose-returns-the-words
  part: choose_family
  any_rule: true
  message: You return the family's words, and not its pattern.
  hint: Return the key of the dictionary. The caller can look up the words.
  edits:
    - *choice : families[min(families, key=rank)]
    - *choice : max(families.values(), key=len)

- id: choose-returns-no-pattern
  part: choose_family
  any_rule: true
  message: You return a size, or a pattern together with its words.
  hint: Return the pattern alone, which is a key of the dictionary.
  edits:
    - *choice : max(map(len, families.values()))
    - *choice : "max(families.items(), key=lambda item: len(item[1]))"
    - *choice : "min(families.items(), key=lambda item: rank(item[0]))"

- id: depends-on-chance
  part: choose_family
  edits:
    - *choice : __import__("random").choice(sorted(families))

# Ties: made from `ties` in assignment.yaml.

- id: tie-by-dict-order
  part: choose_family
  message: "On a tie you keep the family that you saw first."
  hint: "The order of the dictionary must not matter. Go through the handout's tie rules in turn."
  nudge: Try a tie, with its families in both orders.
  any_rule: true
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]),))"

- id: tie-by-last-seen
  part: choose_family
  message: "On a tie you keep the family that you saw last."
  hint: "The order of the dictionary must not matter. Go through the handout's tie rules in turn."
  any_rule: true
  edits:
    - min(families, key=rank): "min(reversed(families), key=lambda pattern: (-len(families[pattern]),))"

- id: tie-stops-after-the-miss
  part: choose_family
  message: "Once you have looked for the family without the letter, the order of the rest decides."
  hint: "Another tie rule follows."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern,))"
    - min(families, key=rank): "min(reversed(families), key=lambda pattern: (-len(families[pattern]), letter in pattern,))"

- id: tie-avoids-the-miss
  part: choose_family
  message: "On a tie you prefer the family with the letter."
  hint: "Check the direction of that comparison against the handout."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter not in pattern, pattern.count(letter), [shown != letter for shown in pattern],))"

- id: tie-stops-after-fewer
  part: choose_family
  message: "Once you have looked for the family that shows the letter fewer times, the order of the rest decides."
  hint: "Another tie rule follows."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter),))"
    - min(families, key=rank): "min(reversed(families), key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter),))"

- id: tie-prefers-more-places
  part: choose_family
  message: "On a tie you prefer the family that shows the letter more times."
  hint: "Check the direction of that comparison against the handout."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, -pattern.count(letter), [shown != letter for shown in pattern],))"
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), -pattern.count(letter), [shown != letter for shown in pattern],))"

- id: tie-skips-fewer
  part: choose_family
  message: "On a tie you do not look for the family that shows the letter fewer times before you go on."
  hint: "Apply the tie rules in the handout's order."
  nudge: Try a tie between two families that both show the letter, one more often, where the last step would choose otherwise.
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, [shown != letter for shown in pattern],))"
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.find(letter),))"
    - min(families, key=rank): "min(reversed(families), key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.find(letter),))"
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.find(letter), letter in pattern, pattern.count(letter), [shown != letter for shown in pattern],))"
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, [i for i, shown in enumerate(pattern) if shown == letter],))"

- id: tie-first-place-only
  part: choose_family
  message: "In the last tie step you compare only the first place."
  hint: "The handout says which place decides when two patterns differ in several."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), pattern.find(letter),))"
    - min(families, key=rank): "min(reversed(families), key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), pattern.find(letter),))"
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), pattern.find(letter), pattern,))"

- id: tie-two-places-only
  part: choose_family
  message: "In the last tie step you compare only the first two places."
  hint: "The handout says which place decides when two patterns differ in several."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), [i for i, shown in enumerate(pattern) if shown == letter][:2],))"
    - min(families, key=rank): "min(reversed(families), key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), [i for i, shown in enumerate(pattern) if shown == letter][:2],))"
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), [i for i, shown in enumerate(pattern) if shown == letter][:2], pattern,))"

- id: tie-compares-from-the-right
  part: choose_family
  message: "In the last tie step you compare the places from the right."
  hint: "The handout says which place decides when two patterns differ in several."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), [i for i, shown in enumerate(pattern) if shown == letter][::-1],))"

- id: tie-adds-up-the-places
  part: choose_family
  message: "In the last tie step you add up the places."
  hint: "The handout says which place decides when two patterns differ in several."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), sum([i for i, shown in enumerate(pattern) if shown == letter]),))"
    - min(families, key=rank): "min(reversed(families), key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), sum([i for i, shown in enumerate(pattern) if shown == letter]),))"
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), sum([i for i, shown in enumerate(pattern) if shown == letter]), pattern,))"

- id: tie-places-as-text
  part: choose_family
  message: "In the last tie step you compare the places as text, so 10 comes before 2."
  hint: "The handout says which place decides when two patterns differ in several."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), str([i for i, shown in enumerate(pattern) if shown == letter]),))"

- id: tie-goes-to-the-latest
  part: choose_family
  message: "In the last tie step you prefer the family that shows the letter later."
  hint: "Check the direction of that comparison. As text, a blank sorts before letters."
  nudge: Try a tie between two families that both show the letter, equally often.
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), [shown != letter for shown in reversed(pattern)],))"
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), -pattern.find(letter),))"
    - min(families, key=rank): "min(reversed(families), key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), -pattern.find(letter),))"
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), pattern,))"

- id: tie-by-smallest-pattern
  part: choose_family
  message: "On a tie you keep the pattern that sorts first."
  hint: "Sorting the patterns as text is not the rule. Apply the handout's tie rules in order."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), pattern,))"

- id: tie-by-largest-pattern
  part: choose_family
  message: "On a tie you keep the pattern that sorts last."
  hint: "Sorting the patterns as text is not the rule. Apply the handout's tie rules in order."
  edits:
    - min(families, key=rank): "max(families, key=lambda pattern: (len(families[pattern]), pattern))"

- id: tie-by-alphabetical-words
  part: choose_family
  message: "On a tie you keep the family whose words come first or last in the alphabet."
  hint: "Only the patterns decide a tie, never the words."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), min(families[pattern]),))"
    - min(families, key=rank): "max(families, key=lambda pattern: (len(families[pattern]), max(families[pattern])))"

- id: tie-two-families-only
  part: choose_family
  message: "When three or more families tie, you compare only two of them."
  hint: "Collect every family of the largest size before you apply the tie rules."
  edits:
    - min(families, key=rank): "min(sorted(families, key=lambda pattern: -len(families[pattern]))[:2], key=lambda pattern: (-len(families[pattern]), letter in pattern, pattern.count(letter), [shown != letter for shown in pattern],))"

- id: tie-miss-means-all-blank
  part: choose_family
  message: "Once letters are on the board, a tie may not go to the family without the new letter."
  hint: "After a hit, every pattern shows earlier letters. Look for the newest letter only."
  edits:
    - min(families, key=rank): "min(families, key=lambda pattern: (-len(families[pattern]), any(map(str.isalpha, pattern)), letter not in pattern, pattern.count(letter), [shown != letter for shown in pattern],))"

# Part 5: the game

- id: start-ignores-the-length
  part: game
  message: Your first candidates include words of other lengths.
  hint: Keep the words of exactly that length.
  probe: [start-words-of-that-length]
  edits:
    - if len(word) == length]: if len(word) >= length]
    - if len(word) == length]: if len(word) <= length]
    - if len(word) == length]: "]"

- id: start-accepts-any-length
  part: game
  message: You start a game even when no word has that length.
  hint: Pick out the candidates first, then see whether there are any.
  probe: [refuse-length-without-words]
  edits:
    - "if not self.candidates:": "if False:"
    - "if not self.candidates:": "if not words or length < 1:"

- id: start-wrong-least-lives
  part: game
  message: You accept a game with too few lives, or refuse one that has enough.
  hint: One life is allowed. Zero or fewer is refused.
  probe: [refuse-no-lives]
  edits:
    - "if lives < 1:": "if lives < 0:"
    - "if lives < 1:": "if lives <= 1:"
    - "if lives < 1:": "if lives == 0:"

- id: start-wrong-default-lives
  part: game
  message: When no number of lives is given, your game does not start with the default.
  hint: Keep the default value from the starter.
  probe: [start-default-lives, start-given-lives]
  edits:
    - "lives: int = 6": "lives: int = 8"
    - "lives: int = 6": "lives: int = 10"
    - "lives: int = 6": "lives: int = 7"
    - "lives: int = 6": "lives: int = 5"
    - "lives: int = 6": "lives: int"

- id: start-ignores-the-lives
  part: game
  message: Your game starts with another number of lives than it is given.
  hint: Use the `lives` argument.
  probe: [start-given-lives, start-many-lives]
  edits:
    - self.lives = lives: self.lives = 6

- id: changes-the-callers-list
  part: game
  message: You change the list of words that the caller gave you.
  hint: Build a new list of candidates, and change only that.
  probe: [list-left-unchanged, list-of-one-length-left-unchanged]
  edits:
    - &narrow self.candidates = families[self.pattern]: self.candidates[:] = families[self.pattern]
      &select self.candidates = [word for word in words if len(word) == length]: |
        words[:] = [word for word in words if len(word) == length]
        self.candidates = words
    - *select : |
        words.sort()
        self.candidates = [word for word in words if len(word) == length]
    - *select : |
        words[:] = [word for word in words if len(word) == length]
        self.candidates = list(words)
    - *narrow : self.candidates[:] = families[self.pattern]
      *select : |
        self.candidates = [word for word in words if len(word) == length]
        if self.candidates == words:
            self.candidates = words
    - *select : |
        words[:] = [word for word in words if len(word) == length]
        self.candidates = words

- id: games-share-state
  part: game
  message: Your games share their guessed letters, so a new game remembers the last.
  hint: Each game must make its own collection, in `__init__`.
  probe: [games-are-separate]
  edits:
    - "guessed: set[str]  #": "guessed = set()  #"
      self.guessed = set(): pass
    - "guessed: set[str]  #": "guessed = set()  #"
      self.guessed = set(): self.guessed.clear()

- id: state-kept-between-calls
  part: game
  edits:
    - BLANK = "-": |
        BLANK = "-"
        SEEN = {}
      families = word_families(self.candidates, self.guessed): |
        key = (self.pattern, letter, len(self.candidates), self.lives)
        families = SEEN.setdefault(key, word_families(self.candidates, self.guessed))

- id: picks-a-word-at-once
  part: game
  message: Your game starts without some of the words of that length.
  hint: Every word of the length stays a candidate until a guess rules it out.
  probe: [start-words-of-that-length, words-that-yaml-knows]
  edits:
    - if len(word) == length]: if len(word) == length][:1]

- id: hit-costs-a-life
  part: game
  message: You take a life for a hit.
  hint: Take a life only when the kept pattern does not show the new letter.
  probe: [hit-costs-nothing]
  edits:
    - &miss "if letter not in self.pattern:": "if True:"

- id: first-place-counts-as-a-miss
  part: game
  message: A hit in the word's first place costs a life.
  hint: A hit is a hit in any place, also the one with the index 0.
  probe: [hit-anywhere-costs-nothing, hit-costs-nothing]
  edits:
    - *miss : "if self.pattern.find(letter) <= 0:"

- id: miss-costs-too-much
  part: game
  message: A miss takes more than one life.
  hint: Take the life once for each guess, and not for each word, place or family.
  probe: [miss-costs-a-life, hit-costs-nothing]
  edits:
    - *miss : "for _ in range(2 * (letter not in self.pattern)):"

- id: miss-is-free
  part: game
  message: A miss does not always cost a life.
  hint: A guess is a miss when the kept pattern lacks the letter, whatever the other words had.
  probe: [miss-costs-a-life, miss-with-a-hit-beside-it]
  edits:
    - *miss : "if False:"
    - *miss : "if not any(letter in pattern for pattern in families):"

- id: miss-only-on-a-blank-board
  part: game
  message: Once a letter is on the board, a miss no longer costs a life.
  hint: Look for the newest letter in the kept pattern, not for any letter.
  nudge: Follow the lives through a game with hits and misses in several orders.
  probe: [miss-costs-a-life, miss-after-a-hit]
  edits:
    - *miss : "if set(self.pattern) == {BLANK}:"

- id: miss-forgets-the-clock
  part: game
  when: clock
  message: A guess gives back the lives that were lost to the clock.
  hint: Not every lost life is a wrong letter, so the lives cannot be worked out from the letters.
  probe: [time-out-then-a-guess, time-out-costs-a-life, miss-costs-a-life]
  edits:
    - self.lives = lives: self.lives = self.start = lives
      return self.pattern.count(letter): |
        self.lives = self.start - len(self.guessed - set(self.pattern))
        return self.pattern.count(letter)

- id: guess-returns-the-wrong-count
  part: game
  message: guess does not return the number of places that show the new letter.
  hint: Count that one letter in the kept pattern. A miss gives 0.
  probe: [guess-returns-the-places, guess-returns-the-new-places]
  edits:
    - &count return self.pattern.count(letter): return letter in self.pattern
    - *count : return int(letter in self.pattern)
    - *count : return len(self.pattern) - self.pattern.count(BLANK)
    - *count : return None
    - *count : return self.pattern
    - *count : return len(self.candidates)

- id: candidates-disagree-with-the-board
  part: game
  message: Your candidates include words that no longer fit what has been shown.
  hint: After every guess, hit or miss, the kept family becomes the candidates.
  probe: [candidates-after-a-hit, candidates-after-a-miss]
  edits:
    - *narrow : pass
    - *narrow : self.candidates = families[self.pattern] if letter in self.pattern else self.candidates
    - *narrow : self.candidates = self.candidates if letter in self.pattern else families[self.pattern]
    - *narrow : >-
        self.candidates = [w for w in self.candidates if (letter in w) == (letter in self.pattern)]

- id: board-is-not-updated
  part: game
  message: Your pattern stays as it was after a guess.
  hint: The kept family's pattern is the new board, so the game must remember it.
  probe: [board-shows-a-hit]
  edits:
    - *count : |
        shown, self.pattern = self.pattern.count(letter), BLANK * len(self.pattern)
        return shown

- id: board-forgets-earlier-letters
  part: game
  message: Your board shows only the newest letter, and forgets the earlier hits.
  hint: Group the words by all the letters guessed so far.
  probe: [board-shows-a-hit, board-keeps-its-letters]
  edits:
    - word_families(self.candidates, self.guessed): word_families(self.candidates, {letter})

- id: letter-added-too-late
  part: game
  message: You group the words before the new letter is among the guessed ones.
  hint: Add the letter first, and make the families afterwards.
  edits:
    - word_families(self.candidates, self.guessed): >-
        word_families(self.candidates, self.guessed - {letter})

- id: guessed-is-incomplete
  part: game
  message: Your guessed letters lack the hits or the misses.
  hint: Every accepted guess goes in.
  probe: [guessed-holds-hits-and-misses]
  edits:
    - *count : |
        self.guessed &= set(self.pattern)
        return self.pattern.count(letter)
    - word_families(self.candidates, self.guessed): >-
        word_families(self.candidates, self.guessed | set(self.pattern))
      *count : |
        self.guessed -= set(self.pattern)
        return self.pattern.count(letter)

- id: upper-case-not-lowered
  part: game
  message: You do not treat an upper-case guess as the same letter in lower case.
  hint: Lower-case the guess before you do anything else with it.
  probe: [upper-case-guess, repeated-in-upper-case, repeated-hit]
  edits:
    - letter = letter.lower(): pass
    - &letter (len(letter) == 1 and letter.isascii() and letter.isalpha()): >-
        (len(letter) == 1 and "a" <= letter <= "z")
    - letter = letter.lower(): typed, letter = letter, letter.lower()
      &repeat "if letter in self.guessed:": "if typed in self.guessed:"

- id: guess-check-by-substring
  part: game
  message: You accept an empty guess, or one of several letters.
  hint: A guess must have a length of exactly 1.
  nudge: Try more kinds of guess that must be refused. Think of their length.
  probe: [refuse-empty-guess, refuse-several-letters]
  edits:
    - *letter : letter.lower() in "abcdefghijklmnopqrstuvwxyz"
    - *letter : (letter.isascii() and letter.isalpha())
    - *letter : letter.isalpha()
    - *letter : (len(letter) < 2 and letter.lower() in "abcdefghijklmnopqrstuvwxyz")
    - *letter : '"a" <= letter.lower() <= "z"'

- id: guess-is-not-checked
  part: game
  message: You do not check the guess, or the check stops nothing. "", "ab" and "7" are all accepted.
  hint: Before you change anything, raise ValueError unless the guess is one letter, a to z.
  probe: [refuse-empty-guess, refuse-several-letters, refuse-letter-with-extras, refuse-non-letters]
  edits:
    - *letter : "True"

- id: guess-accepts-non-letters
  part: game
  message: You accept a guess that is not a letter.
  hint: Digits, punctuation and spaces must raise ValueError.
  probe: [refuse-non-letters]
  edits:
    - *letter : len(letter) == 1
    - *letter : (len(letter) == 1 and letter.isascii() and letter.isalnum())
    - *letter : (len(letter) == 1 and "A" <= letter <= "z")

- id: guess-accepts-accents
  part: game
  message: You accept a letter outside a-z, such as é.
  hint: The game has only a-z, while `isalpha` would let every alphabet through.
  probe: [refuse-accented-letter, refuse-non-letters]
  edits:
    - *letter : (len(letter) == 1 and letter.isalpha())

- id: guess-refuses-z
  part: game
  message: You refuse the letter z.
  hint: Check that the end of your range of letters is included.
  probe: [last-letter-is-accepted, miss-with-a-hit-beside-it]
  edits:
    - *letter : (len(letter) == 1 and "a" <= letter.lower() < "z")

- id: guess-accepts-white-space
  part: game
  message: You accept a letter with a space or a line ending beside it.
  hint: guess takes exactly one character. Tidying what was typed is the job of play.
  probe: [refuse-letter-with-extras, refuse-several-letters]
  edits:
    - *letter : (len(letter := letter.strip()) == 1 and letter.isascii() and letter.isalpha())
    - *letter : __import__("re").match("^[a-zA-Z]$", letter)

- id: repeat-is-accepted
  part: game
  when: refused
  message: You raise no error for a letter that has been guessed already.
  hint: A repeat must raise ValueError, whether it was a hit or a miss.
  nudge: Try a letter for a second time, both after a hit and after a miss.
  probe: [repeated-hit, repeated-miss]
  edits:
    - *repeat : "if False:"
    - *repeat : "if letter in self.pattern:"

- id: repeated-hit-is-accepted
  part: game
  when: refused
  message: You refuse a repeated miss, but not a repeated hit.
  hint: A letter that is on the board has been guessed too.
  probe: [repeated-hit, repeated-miss]
  edits:
    - *repeat : "if letter in self.guessed and letter not in self.pattern:"

- id: repeat-is-free
  part: game
  when: costs-a-life
  message: A repeated letter does not always cost a life.
  hint: In this course a repeat is no error. It costs one life, and changes nothing else.
  nudge: Try a letter for a second time, and see what that costs.
  probe: [repeated-hit, repeated-miss]
  edits:
    - *repeat : "if False:"
    - *repeat : "if letter in self.guessed:\n    return 0\nif False:"
    - *repeat : "if letter in self.guessed:\n    raise ValueError\nif False:"

- id: refusal-changes-the-game
  part: game
  message: A guess that you refuse still costs a life or is remembered.
  hint: Make all your checks first, and change nothing until they have passed.
  edits:
    - &again raise ValueError(f"You have already guessed {letter}."): |
        self.lives -= 1
        raise ValueError
    - &one raise ValueError("Guess one letter, a to z."): |
        self.lives -= 1
        raise ValueError
    - *one : |
        self.guessed.add(letter.lower())
        raise ValueError

- id: refusal-without-value-error
  part: game
  message: You turn a bad guess down without raising ValueError.
  hint: Returning, printing or raising another error does not tell the caller what the rules promise.
  edits:
    - {*one : return 0, *again : return 0}
    - *one : return None
    - *again : return None
    - {*one : raise TypeError, *again : raise TypeError}
    - *one : raise TypeError
    - *again : raise KeyError
    - ValueError(f"No word: Exception(f"No word
      ValueError("A game: Exception("A game
      ValueError("The game: Exception("The game
      ValueError("The clock: Exception("The clock
      *one : raise Exception
      *again : raise Exception

- id: plays-on-after-the-end
  part: game
  message: You accept a guess when the game is already over.
  hint: A game ends in two ways, and after either a guess must raise ValueError.
  nudge: Try a new letter once the game is over.
  probe: [refuse-guess-after-a-win, refuse-guess-after-a-loss]
  edits:
    - &over raise ValueError("The game is over."): pass
    - *over : |
        if not self.lives:
            raise ValueError
    - *over : |
        if self.lives:
            raise ValueError

- id: time-out-after-the-end
  part: game
  when: clock
  message: You accept a time-out when the game is already over.
  hint: time_out needs the same check as guess.
  probe: [refuse-time-out-after-a-loss, refuse-time-out-after-a-win]
  edits:
    - &stopped raise ValueError("The clock has stopped."): pass
    - *stopped : |
        if not self.lives:
            raise ValueError

- id: time-out-is-free
  part: game
  when: clock
  message: A time-out does not always cost a life.
  hint: It costs exactly one, and changes nothing else.
  probe: [time-out-costs-a-life]
  edits:
    - "raise ValueError(\"The clock has stopped.\")\n        self.lives -= 1": raise ValueError

- id: wins-with-one-candidate
  part: game
  message: You call the game won as soon as one candidate is left.
  hint: The guesser does not know that word yet. Look at the pattern.
  nudge: Look at the status when one word is left, and the board still has blanks.
  probe: [win-with-no-blank]
  edits:
    - &won "if BLANK not in self.pattern:": "if len(self.candidates) == 1:"
    - *won : "if len(self.candidates) == 1 and self.guessed:"

- id: loses-at-the-wrong-life
  part: game
  message: Your game is lost one life too early or too late.
  hint: It is lost at exactly zero lives.
  probe: [lose-at-zero-lives]
  edits:
    - if self.lives else: if self.lives >= 0 else
    - if self.lives else: if self.lives > 1 else

- id: status-in-other-words
  part: game
  message: status does not return "playing", "won" and "lost" where it should.
  hint: Use exactly those three strings.
  probe: [win-with-no-blank, lose-at-zero-lives]
  edits:
    - {return "won": return "win", else "lost": else "lose"}
    - return "won": return "win"
    - else "lost": else "lose"

- id: final-word-is-no-candidate
  part: game
  message: The word that you show at the end is not one of the last candidates.
  hint: It must fit everything that the guesser was told.
  probe: [final-word-fits-the-game]
  edits:
    - return min(self.candidates): return self.first
      self.lives = lives: self.lives, self.first = lives, self.candidates[0]
    - return min(self.candidates): return self.pattern
    - return min(self.candidates): return self.candidates

- id: never-ends
  part: game
  probe: [refuse-empty-guess]
  edits:
    - *one : "while True: pass"

# Part 6: the console

- id: console-crashes-on-text
  part: play
  message: Your game crashes when a length or a number of lives is not a number.
  hint: Ask again for any answer that is not a whole number.
  probe: [play-asks-again-for-a-number, play-asks-again-for-a-number-of-lives]
  edits:
    - &number "if answer.isdecimal() and int(answer) > 0:": "if int(answer) > 0:"
    - *number : "if int(answer) > 0 if 'Lives' in question else answer.isdecimal() and int(answer):"
    - *number : "if answer.isdecimal() and int(answer) if 'Lives' in question else int(answer) > 0:"

- id: console-accepts-any-length
  part: play
  message: You do not ask for the length again as soon as no word has it.
  hint: Check the length against the words before you ask for the lives.
  probe: [play-asks-again-for-a-length, play-a-loss]
  edits:
    - &length 'while (length := ask_number("Word length? ")) not in lengths:': >-
        while not (length := ask_number("Word length? ")):
    - *length : 'while not min(lengths) <= (length := ask_number("Word length? ")) <= max(lengths):'
    - *length : 'while (length := ask_number("Word length? ")) > max(lengths):'

- id: console-accepts-no-lives
  part: play
  message: You do not ask for the lives again when the answer is zero or fewer.
  hint: Ask until the answer is a whole number above 0.
  probe: [play-asks-again-for-lives, play-a-loss]
  edits:
    - *number : "if answer.isdecimal():"
    - *number : "if answer.lstrip('-').isdecimal():"

- id: console-asks-again-only-once
  part: play
  message: You ask again after some bad answers, but not after every one.
  hint: Every answer needs the same checks, however many bad ones came before it.
  probe: [play-keeps-asking-for-a-length, play-asks-again-for-a-length, play-asks-again-for-a-number]
  edits:
    - print("Type a whole number above zero."): return int(input(question))
    - print(refusal): return game.guess(input())
    - *length : >-
        if (length := ask_number("")) not in lengths and not (length := ask_number("")):

- id: console-crashes-on-a-bad-guess
  part: play
  probe: [play-asks-again-for-a-letter]
  edits:
    - print(refusal): raise

- id: console-charges-for-a-bad-guess
  part: play
  edits:
    - print(refusal): |
        game.lives -= 1
        return

- id: console-hides-the-pattern
  part: play
  message: You do not show the current pattern before each guess.
  hint: Show the board inside the loop, before you read the guess.
  probe: [play-shows-the-pattern]
  edits:
    - &board 'print(f"\nWord: {game.pattern}")': pass
    - *board : print(BLANK * len(game.pattern))

- id: console-board-comes-late
  part: play
  message: You show the board after each guess, so there is none before the first.
  hint: Show it before you read a guess.
  edits:
    - show_board(game, show_count): game.guessed and show_board(game, show_count)

- id: console-ignores-the-lives
  part: play
  message: Your game does not start with the number of lives that was typed.
  hint: Pass that number on when you make the game.
  edits:
    - ask_number("Lives? ")): ask_number("Lives? ") and 6)

- id: console-hides-the-lives
  part: play
  message: You do not show the lives left before each guess.
  hint: Show the game's current lives, as a number.
  probe: [play-shows-the-lives]
  edits:
    - &lives 'print(f"Lives: {game.lives}")': pass
    - *lives : game.guessed or print(game.lives)

- id: console-hides-the-letters
  part: play
  message: You do not show all the letters guessed before each guess.
  hint: Show the earlier ones too, and the misses as well as the hits.
  probe: [play-shows-the-letters]
  edits:
    - print("Guessed:", *sorted(game.guessed)): pass
    - print("Guessed:", *sorted(game.guessed)): print(*sorted(game.guessed)[-1:])

- id: console-ignores-the-count-answer
  part: play
  message: You do not show the right number of words left after y, or you show it after n.
  hint: Count the game's candidates before each guess, and show that only if the answer was y.
  probe: [play-shows-the-count, play-hides-the-count]
  edits:
    - "if show_count:": "if True:"
    - "if show_count:": "if False:"
    - "Words left: {len(game.candidates)}": Words left

- id: console-skips-the-count-question
  part: play
  probe: [play-a-short-game]
  edits:
    - ask_yes("Show how many words remain?"): "True"
    - ask_yes("Show how many words remain?"): "False"

- id: console-reads-an-extra-line
  part: play
  probe: [play-a-short-game]
  edits:
    - "lengths = {len(word) for word in words}": lengths = input("Name? ") and 0 or set(map(len, words))
    - show_board(game, show_count): input("Press Enter"), show_board(game, show_count)

- id: console-hides-the-word
  part: play
  message: Straight after a loss, you do not show one of the last candidates.
  hint: Show the game's final word before you ask whether to play again.
  probe: [play-shows-the-word]
  edits:
    - print(f"The word was {game.final_word()}."): pass

- id: console-goes-on-after-a-win
  part: play
  message: You go on asking for guesses after the game is won.
  hint: A game ends in two ways, and `status` knows both.
  probe: [play-a-win]
  edits:
    - &loop 'while game.status() == "playing":': "while game.lives > 0:"

- id: console-goes-on-after-a-loss
  part: play
  message: You go on asking for guesses after the game is lost.
  hint: A game ends in two ways, and `status` knows both.
  probe: [play-a-loss]
  edits:
    - *loop : "while BLANK in game.pattern:"

- id: console-swaps-win-and-loss
  part: play
  message: You tell the winner that they have lost, and the loser that they have won.
  hint: Check which way round your condition is.
  probe: [play-a-loss, play-a-win]
  edits:
    - if game.status() == "won" else: if game.status() != "won" else

- id: console-plays-once
  part: play
  message: You do not start a new game when the player wants another.
  hint: After each game, ask whether to play again. The answer y goes back to the length.
  probe: [play-again, play-again-after-a-win]
  edits:
    - &another 'if not ask_yes("Play again?"):': 'if ask_yes("Play again?") or True:'
    - *another : "if True:"
    - *another : 'if not ask_yes("Play again?") or "played" in dir() or not (played := 1):'

- id: console-again-after-one-ending
  part: play
  message: You offer another game only after a win, or only after a loss.
  hint: Ask after every game, however it ended.
  probe: [play-again, play-again-after-a-win]
  edits:
    - *another : 'if game.status() == "won" or not ask_yes("Play again?"):'
    - *another : 'if game.status() == "lost" or not ask_yes("Play again?"):'

- id: console-never-stops
  part: play
  message: You go on reading even after the answer n.
  hint: Go on only if the answer is y.
  probe: [play-again]
  edits:
    - *another : 'if not input("Play again?"):'

- id: console-exits
  part: play
  message: You end the whole program when the player stops.
  hint: play must return to its caller, and not call exit.
  probe: [play-returns]
  edits:
    - "(\"Play again?\"):\n            return": '("Play again?"): sys.exit()'

- id: console-asks-its-questions-once
  part: play
  edits:
    - 'if not ask_yes("Play again?"):': |
        while ask_yes("Play again?"):
            game = EvilHangman(words, length, 2)
            while game.status() == "playing": take_guess(game)
        if True:

- id: console-never-asks-to-stop
  part: play
  edits:
    - 'if not ask_yes("Play again?"):': "if False:"

- id: console-keeps-the-last-game
  part: play
  message: Something from the last game is still there when you play again.
  hint: Start each game from all the words, with a new EvilHangman.
  probe: [play-again]
  edits:
    - print(f"The word was {game.final_word()}."): |
        print(game.final_word())
        words = game.candidates
    - print(f"The word was {game.final_word()}."): |
        print(game.final_word())
        words, lengths = game.candidates, {length}

# Part 7: speed

- id: slow-with-many-words
  part: speed
  edits:
    - list(dict.fromkeys(words)): "[word for i, word in enumerate(words) if word not in words[:i]]"
    - *group : |
        pattern = word_pattern(word, guessed)
        families[pattern] = families.get(pattern, []) + [word]
    - *narrow : |
        for word in list(self.candidates):
            if word_pattern(word, self.guessed) != self.pattern:
                self.candidates.remove(word)
    - *narrow : self.candidates = [w for w in self.candidates if w in families[self.pattern]]

- id: wrong-on-long-lists
  part: speed
  edits:
    - list(dict.fromkeys(words)): list(dict.fromkeys(words))[:50_000]
    - if len(word) == length]: if len(word) == length][:5000]
    - for word in words if len: for word in words[:100_000] if len
    - *choice : >-
        (top := max(map(len, families.values()))) and min(
        [p for p in families if len(families[p]) is top] or families, key=rank if top < 257 else len)

- id: slow-with-many-families
  part: speed
  edits:
    - "for word in words:": "for pattern in {word_pattern(word, guessed) for word in words}:"
      *group : families[pattern] = [w for w in words if word_pattern(w, guessed) == pattern]
    - "for word in words:": |
        patterns = [word_pattern(word, guessed) for word in words]
        for pattern in set(patterns):
      *group : families[pattern] = [w for w, own in zip(words, patterns) if own == pattern]

- id: slow-with-long-words
  part: speed
  edits:
    - families = word_families(self.candidates, self.guessed): |
        from itertools import product
        found = word_families(self.candidates, self.guessed)
        options = [(BLANK, letter) if shown == BLANK else shown for shown in self.pattern]
        families = {p: found[p] for p in map("".join, product(*options)) if p in found}
