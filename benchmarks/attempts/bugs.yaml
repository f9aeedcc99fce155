# Model-written, as are the attempts, from the handout and the starter alone. Each bug is one edit.
- file: attempt_01.py
  style: index loops, no helpers, flags for input loops
  bugs:
  - function: load_words
    severity: edge
    what: A blank line is kept as an empty word.
    old: '        ok = len(w) > 0'
    new: '        ok = True'
  - function: choose_family
    severity: core
    what: The smallest family is kept.
    old: '        if len(families[k]) > len(families[best]):'
    new: '        if len(families[k]) < len(families[best]):'
  - function: EvilHangman.guess
    severity: ordinary
    what: A hit in several places returns 1.
    old: '                n += 1'
    new: '                n = 1'
  - function: play
    severity: console
    what: The lives are asked for again only once.
    old: '        while not b.isdecimal() or int(b) < 1:'
    new: '        if not b.isdecimal() or int(b) < 1:'
- file: attempt_02.py
  style: comprehensions, type hints and a tuple key
  bugs:
  - function: load_words
    severity: edge
    what: Accented words are kept.
    old: '    return sorted(w for w in cleaned if w.isascii() and w.isalpha())'
    new: '    return sorted(w for w in cleaned if w.isalpha())'
  - function: word_families
    severity: ordinary
    what: Each family keeps only its first word.
    old: '        groups.setdefault(word_pattern(w, guessed), []).append(w)'
    new: '        groups.setdefault(word_pattern(w, guessed), [w])'
  - function: choose_family
    severity: tie-step
    what: Step C looks only at the first place of the letter.
    old: '        [i for i, c in enumerate(p) if c == letter],'
    new: '        p.find(letter),'
  - function: EvilHangman.__init__
    severity: edge
    what: A game with zero lives is accepted.
    old: '        if lives < 1:'
    new: '        if lives < 0:'
- file: attempt_03.py
  style: narrows the tie list step by step, commented, input helper
  bugs:
  - function: load_words
    severity: edge
    what: The last character is cut off a last line that has no line ending.
    old: '            word = line.strip().lower()'
    new: '            word = line[:-1].strip().lower()'
  - function: word_pattern
    severity: ordinary
    what: A repeated letter shows only in its first place.
    old: '            places[i] = c'
    new: '            places[word.index(c)] = c'
  - function: choose_family
    severity: no-tie
    what: The first of the largest families is kept, with no tie rule.
    old: "    tied = [p for p in families if len(families[p]) == biggest]\n    # steps A and B (none is the fewest)\n    fewest = min(p.count(letter) for p in tied)\n    tied = [p for p in tied if p.count(letter) == fewest]\n    # step C\n    for i in range(len(tied[0])):\n        here = [p for p in tied if p[i] == letter]\n        if here:\n            tied = here\n"
    new: '    tied = [p for p in families if len(families[p]) == biggest]

      '
  - function: play
    severity: console
    what: The word count is shown after n too.
    old: '            if show == "y":'
    new: '            if show:'
- file: attempt_04.py
  style: regular expressions and defaultdict
  bugs:
  - function: load_words
    severity: speed
    what: Repeats are looked for in the list, not the set.
    old: '            if re.fullmatch("[a-z]+", entry) and entry not in seen:'
    new: '            if re.fullmatch("[a-z]+", entry) and entry not in out:'
  - function: choose_family
    severity: tie-step
    what: Step B is left out, so the earliest wins even with more of the letter.
    old: '        return -len(families[pat]), len(spots), spots'
    new: '        return -len(families[pat]), spots'
  - function: EvilHangman.guess
    severity: edge
    what: A guess of several characters that starts with a letter is accepted.
    old: '        if not re.fullmatch("[a-zA-Z]", letter):'
    new: '        if not re.match("[a-zA-Z]", letter):'
  - function: EvilHangman.guess
    severity: ordinary
    what: A hit also costs a life.
    old: "        if not hits:\n            self.lives -= 1"
    new: '        self.lives -= 1'
- file: attempt_05.py
  style: 'Java habits: camelCase, while loops, parentheses'
  bugs:
  - function: isLowerWord
    severity: edge
    what: The letter z is not counted as a letter.
    old: '        if (ord(ch) < 97 or ord(ch) > 122):'
    new: '        if (ord(ch) < 97 or ord(ch) >= 122):'
  - function: EvilHangman.__init__
    severity: ordinary
    what: Longer words are candidates too.
    old: '            if (len(currWord) == length):'
    new: '            if (len(currWord) >= length):'
  - function: EvilHangman.time_out
    severity: edge
    what: A time-out after the end is not refused.
    old: "    def time_out(self):\n        if (self.isOver()):\n            raise ValueError(\"Illegal state\")\n"
    new: '    def time_out(self):

      '
  - function: play
    severity: console
    what: The starting lives are shown on every turn.
    old: '            print("Lives left: " + str(theGame.lives))'
    new: '            print("Lives left: " + str(numLives))'
- file: attempt_06.py
  style: terse names, guessed kept as a string, recursive replay
  bugs:
  - function: load_words
    severity: edge
    what: A line with a space inside is split into two words.
    old: '    L = [x.strip() for x in t.split(''\n'')]'
    new: '    L = [x.strip() for x in t.split()]'
  - function: choose_family
    severity: core
    what: The pattern's length is measured instead of the family's, so size never counts.
    old: '    T = [(len(v), -k.count(letter), k) for k, v in families.items()]'
    new: '    T = [(len(k), -k.count(letter), k) for k, v in families.items()]'
  - function: EvilHangman.guess
    severity: ordinary
    what: Only the newest letter is used, so earlier hits vanish from the board.
    old: '        F = word_families(self.candidates, set(self.guessed))'
    new: '        F = word_families(self.candidates, set(x))'
  - function: play
    severity: console
    what: Answering n calls exit instead of returning.
    old: '        print(''bye'')'
    new: '        exit()'
- file: attempt_07.py
  style: many small documented helpers
  bugs:
  - function: clean
    severity: edge
    what: Only the line ending is stripped, so padded words are lost.
    old: '    return line.strip().lower()'
    new: '    return line.rstrip("\n").lower()'
  - function: choose_family
    severity: tie-step
    what: Step B prefers the family that shows the letter more times.
    old: '    left = keep_lowest(left, lambda p: p.count(letter))'
    new: '    left = keep_lowest(left, lambda p: p.count(BLANK))'
  - function: EvilHangman.status
    severity: ordinary
    what: One candidate left counts as a win.
    old: '        if BLANK not in self.pattern:'
    new: '        if len(self.candidates) == 1:'
  - function: show_result
    severity: console
    what: After a loss the pattern is printed in place of the word.
    old: '        print(f"Bad luck. I was thinking of {game.final_word()}.")'
    new: '        print(f"Bad luck. I was thinking of {game.pattern}.")'
- file: attempt_08.py
  style: repeated stable sorts, guessed kept as a list
  bugs:
  - function: load_words
    severity: edge
    what: Words keep their capitals.
    old: '                unique[row.lower()] = True'
    new: '                unique[row] = True'
  - function: choose_family
    severity: tie-step
    what: Step C keeps the latest place instead of the earliest.
    old: '    order = sorted(families, reverse=True)'
    new: '    order = sorted(families)'
  - function: EvilHangman.__init__
    severity: edge
    what: All games share the class's list of guessed letters.
    old: "        self.candidates = self.all_words[:]\n        self.guessed = []\n"
    new: '        self.candidates = self.all_words[:]

      '
  - function: EvilHangman.final_word
    severity: ordinary
    what: The final word is drawn from the starting words.
    old: '        return random.choice(self.candidates)'
    new: '        return random.choice(self.all_words)'
- file: attempt_09.py
  style: pairwise comparison helper, lists only the misses
  bugs:
  - function: load_words
    severity: edge
    what: Reading stops at the first blank line.
    old: '                continue'
    new: '                break'
  - function: word_families
    severity: speed
    what: The family's list is copied for every word added.
    old: "        if pat not in fams:\n            fams[pat] = []\n        fams[pat].append(word)"
    new: '        fams[pat] = fams.get(pat, []) + [word]'
  - function: EvilHangman.guess
    severity: ordinary
    what: After a miss the candidates are not narrowed.
    old: "        self.candidates = fams[pat]\n        if ch in pat:\n"
    new: "        if ch in pat:\n            self.candidates = fams[pat]\n"
  - function: play
    severity: console
    what: A length in a gap of the word list is accepted and crashes the game.
    old: '        while length not in {len(w) for w in words}:'
    new: '        while length < 1 or length > max(len(w) for w in words):'
- file: attempt_10.py
  style: properties and private attributes, pathlib
  bugs:
  - function: load_words
    severity: edge
    what: Words with digits are kept.
    old: '    return list({s.lower() for s in stripped if s.isalpha() and s.isascii()})'
    new: '    return list({s.lower() for s in stripped if s.isalnum() and s.isascii()})'
  - function: choose_family
    severity: tie-step
    what: Step A is reversed, so a hit wins a tie with the miss.
    old: '        return len(members), not any(mask), -sum(mask), mask'
    new: '        return len(members), any(mask), -sum(mask), mask'
  - function: EvilHangman.__init__
    severity: ordinary
    what: Every game has six lives whatever it is given.
    old: '        self._lives = lives'
    new: '        self._lives = 6'
  - function: EvilHangman.guess
    severity: edge
    what: An empty guess or a run such as ab passes the substring test.
    old: '        if letter not in list(ascii_letters):'
    new: '        if letter not in ascii_letters:'
- file: attempt_11.py
  style: two-space indent, stored state flag, long if chains
  bugs:
  - function: load_words
    severity: edge
    what: Repeated words are kept.
    old: "          wordlist.append(word)\n  wordlist = list(set(wordlist))\n"
    new: '          wordlist.append(word)

      '
  - function: word_pattern
    severity: ordinary
    what: The last place of a word never shows.
    old: '    for spot in range(len(word)):'
    new: '    for spot in range(len(word) - 1):'
  - function: choose_family
    severity: core
    what: The biggest size so far is never recorded, so the last family is kept.
    old: "      winner = board\n      most = size\n"
    new: '      winner = board

      '
  - function: play
    severity: console
    what: The size of the whole word list is shown as the words left.
    old: '        print(len(game.candidates), "words left")'
    new: '        print(len(words), "words left")'
- file: attempt_12.py
  style: itertools.groupby and cmp_to_key
  bugs:
  - function: word_families
    severity: ordinary
    what: The pairs are not sorted before groupby, so families lose words.
    old: '    pairs = sorted((word_pattern(w, guessed), w) for w in words)'
    new: '    pairs = list((word_pattern(w, guessed), w) for w in words)'
  - function: choose_family
    severity: tie-step
    what: Step C is tried before step B among the hits.
    old: '        return by_size or by_count or by_place'
    new: '        return by_size or (letter in p) - (letter in q) or by_place or by_count'
  - function: EvilHangman.__init__
    severity: edge
    what: The default number of lives is missing.
    old: '    def __init__(self, words, length, lives=6):'
    new: '    def __init__(self, words, length, lives):'
  - function: one_round
    severity: console
    what: One life is refused at the console.
    old: '    lives = next(n for n in numbers("Starting lives: ") if n >= 1)'
    new: '    lives = next(n for n in numbers("Starting lives: ") if n > 1)'
- file: attempt_13.py
  style: counts mistakes, Counter, keeps the starter's aliases
  bugs:
  - function: load_words
    severity: edge
    what: One-letter words are dropped.
    old: '    return [text for text in tally if text.isascii() and text.isalpha()]'
    new: '    return [text for text in tally if text.isascii() and text.isalpha() and len(text) > 1]'
  - function: choose_family
    severity: no-tie
    what: Whichever largest family most_common gives first is kept.
    old: "    top, top_size = sizes.most_common(1)[0]\n    rivals = [pattern for pattern in sizes if sizes[pattern] == top_size]\n    if len(rivals) > 1:\n        top = min(rivals, key=lambda r: (r.count(letter), [c != letter for c in r]))\n"
    new: '    top, top_size = sizes.most_common(1)[0]

      '
  - function: EvilHangman.guess
    severity: edge
    what: A repeat in upper case is not refused.
    old: '        if lower in self.guessed:'
    new: '        if letter in self.guessed:'
  - function: EvilHangman.guess
    severity: ordinary
    what: All the letters on the board are counted, not just the new ones.
    old: '        opened = blanks_before - self.pattern.count(BLANK)'
    new: '        opened = len(self.pattern) - self.pattern.count(BLANK)'
- file: attempt_14.py
  style: recursion wherever it fits
  bugs:
  - function: word_families
    severity: speed
    what: All the words are gone through again for each family.
    old: "    for w in words:\n        result.setdefault(word_pattern(w, guessed), []).append(w)"
    new: "    for p in set(word_pattern(w, guessed) for w in words):\n        result[p] = [w for w in words if word_pattern(w, guessed) == p]"
  - function: choose_family
    severity: tie-step
    what: Step C skips the first place.
    old: '    return earliest([p for p in big if p.count(letter) == times], letter, 0)'
    new: '    return earliest([p for p in big if p.count(letter) == times], letter, 1)'
  - function: EvilHangman.status
    severity: ordinary
    what: The game goes on at zero lives.
    old: '        if self.lives <= 0:'
    new: '        if self.lives < 0:'
  - function: get_lives
    severity: console
    what: The lives typed after a bad answer are not returned, and the game crashes.
    old: '    return get_lives()'
    new: '    get_lives()'
- file: attempt_15.py
  style: dataclass game and a console class
  bugs:
  - function: load_words
    severity: edge
    what: Repeats are checked before lower-casing, so cool then Cool gives two.
    old: '            if item.lower() not in seen:'
    new: '            if item not in seen:'
  - function: word_families
    severity: ordinary
    what: The first word of each family is left out.
    old: '        index[shape] += [item]'
    new: "        else:\n            index[shape] += [item]"
  - function: choose_family
    severity: tie-step
    what: Step C adds up the places instead of reading from the left.
    old: '        options.append(Option(-len(members), len(places), places, shape))'
    new: '        options.append(Option(-len(members), len(places), sum(places), shape))'
  - function: EvilHangman.guess
    severity: edge
    what: A guess after a win is not refused.
    old: "    def guess(self, letter):\n        if not self.active:"
    new: "    def guess(self, letter):\n        if self.lives == 0:"
- file: attempt_16.py
  style: very literal beginner, long names, validates in play too
  bugs:
  - function: choose_family
    severity: core
    what: The family without the letter is kept whenever there is one, however small.
    old: "    # Step A\n    for each_pattern in tied_patterns:"
    new: "    # Step A\n    for each_pattern in families:"
  - function: EvilHangman.__init__
    severity: edge
    what: A length that no word has is not refused.
    old: '        if len(words_that_fit) == 0:'
    new: '        if len(words) == 0:'
  - function: EvilHangman.guess
    severity: edge
    what: An accented letter is accepted as a guess.
    old: '        if len(letter) != 1 or not letter.isalpha() or not letter.isascii():'
    new: '        if len(letter) != 1 or not letter.isalpha():'
  - function: EvilHangman.guess
    severity: ordinary
    what: A miss costs nothing because the new lives are not stored.
    old: '            self.lives = self.lives - 1'
    new: '            lives = self.lives - 1'
- file: attempt_17.py
  style: sets everywhere, state machine in play with match
  bugs:
  - function: load_words
    severity: edge
    what: A line is kept if it has any letter a-z at all.
    old: '    return [w for w in bag if LOWER.issuperset(w)]'
    new: '    return [w for w in bag if LOWER.intersection(w)]'
  - function: choose_family
    severity: tie-step
    what: The count starts at one, so the miss loses a tie with a hit.
    old: '    for n in range(0, len(max(tied)) + 1):'
    new: '    for n in range(1, len(max(tied)) + 1):'
  - function: EvilHangman.guess
    severity: ordinary
    what: The guessed letters leave out the misses.
    old: '        self.guessed = self.hits | self.misses'
    new: '        self.guessed = set(self.hits)'
  - function: play
    severity: console
    what: Playing again skips the length and lives questions.
    old: '                step = "length" if input("Replay? y/n: ") == "y" else "quit"'
    new: '                step = "setup" if input("Replay? y/n: ") == "y" else "quit"'
- file: attempt_18.py
  style: numeric bit masks for ties, themed wording
  bugs:
  - function: EvilHangman.__init__
    severity: speed
    what: Words of other lengths are removed from a copy one at a time.
    old: '        self.candidates = [w for w in words if len(w) == length]'
    new: "        self.candidates = list(words)\n        for w in words:\n            if len(w) != length:\n                self.candidates.remove(w)"
  - function: EvilHangman.guess
    severity: ordinary
    what: A hit in the first place costs a life.
    old: '        if flag.find(letter) < 0:'
    new: '        if flag.find(letter) <= 0:'
  - function: EvilHangman.time_out
    severity: edge
    what: A time-out after a win is not refused.
    old: "    def time_out(self):\n        if self.status() != \"playing\":"
    new: "    def time_out(self):\n        if self.status() == \"lost\":"
  - function: play
    severity: console
    what: A refused guess costs a life at the console.
    old: '                print(arr)'
    new: "                print(arr)\n                game.lives -= 1"
- file: attempt_19.py
  style: message table, custom exception, generators
  bugs:
  - function: each_word
    severity: edge
    what: The file is read as ASCII, so an accented line crashes the reading.
    old: '    with open(path, encoding="utf-8") as fh:'
    new: '    with open(path, encoding="ascii") as fh:'
  - function: choose_family
    severity: tie-step
    what: Step C compares the places from the right-hand end.
    old: '        return (-len(families[pattern]), len(where), where)'
    new: '        return (-len(families[pattern]), len(where), where[::-1])'
  - function: EvilHangman.guess
    severity: edge
    what: A guess refused after the end is still added to the guessed letters.
    old: "        if self.status() != \"playing\":\n            raise Refused(\"over\")\n        self.guessed.add(letter)"
    new: "        self.guessed.add(letter)\n        if self.status() != \"playing\":\n            raise Refused(\"over\")"
  - function: EvilHangman.guess
    severity: ordinary
    what: A miss returns None instead of 0.
    old: '        return 0'
    new: '        return'
- file: attempt_20.py
  style: notebook-like, section comments, merges hits into the board
  bugs:
  - function: EvilHangman.__init__
    severity: edge
    what: The caller's list is sorted in place.
    old: '        words = sorted(words)'
    new: '        words.sort()'
  - function: EvilHangman.guess
    severity: edge
    what: An upper-case hit is treated as a miss.
    old: '        idx = [i for i in range(len(best)) if best[i] == l]'
    new: '        idx = [i for i in range(len(best)) if best[i] == letter]'
  - function: EvilHangman.guess
    severity: ordinary
    what: The board grows by a place with each hit.
    old: '            self.pattern = self.pattern[:i] + l + self.pattern[i+1:]'
    new: '            self.pattern = self.pattern[:i] + l + self.pattern[i:]'
  - function: play
    severity: console
    what: The method is not called, so a win is reported as a loss.
    old: '        if hm.status() == ''won'':'
    new: '        if hm.status == ''won'':'
