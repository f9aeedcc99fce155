- file: attempt_01.py
  bugs:
  - function: load_words
    what: The flag is set back by every good character, so only the last character is checked.
    severity: edge
    old: "                ok = False"
    new: "                ok = False\n            else:\n                ok = True"
  - function: choose_family
    what: Only the first place of the letter is compared in the last tie rule.
    severity: tie-step
    old: "                for j in range(len(p)):\n                    if p[j] != best[j]:\n                        better = p[j] == letter\n                        break"
    new: "                better = p.find(letter) < best.find(letter)"
  - function: guess
    what: All revealed places are counted, not only those of the new letter.
    severity: ordinary
    old: "            if self.pattern[i] == letter:"
    new: "            if self.pattern[i] != \"-\":"
  - function: play
    what: A bad number of lives is asked for again only once.
    severity: console-feature
    old: "        while not lives.isdecimal() or int(lives) < 1:"
    new: "        if not lives.isdecimal() or int(lives) < 1:"
- file: attempt_02.py
  bugs:
  - function: load_words
    what: A blank line is kept as an empty word because all() of nothing is true.
    severity: edge
    old: "    return [w for w in cleaned if w and all(c in string.ascii_lowercase for c in w)]"
    new: "    return [w for w in cleaned if all(c in string.ascii_lowercase for c in w)]"
  - function: word_families
    what: All the words are scanned once for each family.
    severity: speed
    old: "    families = {p: [] for p, w in pairs}\n    for p, w in pairs:\n        families[p].append(w)"
    new: "    families = {p: [w for q, w in pairs if q == p] for p in {p for p, w in pairs}}"
  - function: status
    what: One candidate left is treated as a win.
    severity: ordinary
    old: "        if BLANK not in self.pattern:"
    new: "        if len(self.candidates) == 1:"
  - function: play
    what: The lives that were typed are not passed to the game, so it always has six.
    severity: console-feature
    old: "        game = EvilHangman(words, length, lives)"
    new: "        game = EvilHangman(words, length)"
- file: attempt_03.py
  bugs:
  - function: word_families
    what: The first word of each family is never added to it.
    severity: ordinary
    old: "            groups[key] = [word]"
    new: "            groups[key] = []"
  - function: choose_family
    what: The earliest place is compared before the number of times the letter shows.
    severity: tie-step
    old: "            rows.append([len(spots), spots, key])"
    new: "            rows.append([spots, len(spots), key])"
  - function: time_out
    what: A time-out is refused after a loss but not after a win.
    severity: edge
    old: "        if self.status() != \"playing\":"
    new: "        if self.lives == 0:"
  - function: play
    what: The next game is started with the last game's candidates instead of the whole list.
    severity: console-feature
    old: "        play(words)"
    new: "        play(game.candidates)"
- file: attempt_04.py
  bugs:
  - function: clean
    what: White space at the start of a line is not stripped, so the word is dropped.
    severity: edge
    old: "    return line.strip().lower()"
    new: "    return line.rstrip().lower()"
  - function: rank
    what: The minus sign is missing, so the smallest family is kept.
    severity: point
    old: "    return (-len(families[pattern]), len(where), where)"
    new: "    return (len(families[pattern]), len(where), where)"
  - function: time_out
    what: The helper is named without brackets, so a time-out costs nothing.
    severity: ordinary
    old: "        self.check_playing()\n        self.lose_life()"
    new: "        self.check_playing()\n        self.lose_life"
  - function: ask_number
    what: The result of asking again is not returned, so a bad answer gives None.
    severity: crash
    old: "    return ask_number(prompt)"
    new: "    ask_number(prompt)"
- file: attempt_05.py
  bugs:
  - function: load_words
    what: The file is split on any white space, so a line with two words gives both.
    severity: edge
    old: "    for line in text.split(\"\\n\"):"
    new: "    for line in text.split():"
  - function: __init__
    what: A game with zero lives is accepted.
    severity: edge
    old: "        if lives < 1:"
    new: "        if lives < 0:"
  - function: guess
    what: The board is rebuilt from blanks each turn, so earlier hits vanish.
    severity: ordinary
    old: "        board = list(self.pattern)"
    new: "        board = [\"-\"] * len(self.pattern)"
  - function: play
    what: The answer n is a true string, so the count is always shown.
    severity: console-feature
    old: "            if cheat == \"y\":"
    new: "            if cheat:"
- file: attempt_06.py
  bugs:
  - function: load_words
    what: The regular expression only has to match the start of the line.
    severity: edge
    old: "            if re.fullmatch(\"[a-z]+\", line):"
    new: "            if re.match(\"[a-z]+\", line):"
  - function: choose_family
    what: A family without the letter is kept even when it is not among the largest.
    severity: point
    old: "    misses = [p for p in left if letter not in p]"
    new: "    misses = [p for p in families if letter not in p]"
  - function: guess
    what: The repeat check comes before lower-casing, so an upper-case repeat is played.
    severity: edge
    old: "        if letter.lower() in self.guessed:"
    new: "        if letter in self.guessed:"
  - function: play
    what: The method is printed instead of called, so the word is not shown after a loss.
    severity: console-feature
    old: "            print(f\"You lose. The word was {game.final_word()}.\")"
    new: "            print(f\"You lose. The word was {game.final_word}.\")"
- file: attempt_07.py
  bugs:
  - function: load_words
    what: Repeats are found by searching the earlier part of the list for every word.
    severity: speed
    old: "    return list(dict.fromkeys(good))"
    new: "    return [w for i, w in enumerate(good) if w not in good[:i]]"
  - function: word_pattern
    what: index() finds the first copy, so a repeated letter shows only once.
    severity: ordinary
    old: "            slots[index] = char"
    new: "            slots[word.index(char)] = char"
  - function: time_out
    what: =+ is typed for +=, so only the first time-out costs a life.
    severity: edge
    old: "        self._late += 1"
    new: "        self._late =+ 1"
- file: attempt_08.py
  bugs:
  - function: load_words
    what: The range of letters stops at y, so words with z are dropped.
    severity: edge
    old: "                if ord(c) < 97 or ord(c) > 122:"
    new: "                if ord(c) < 97 or ord(c) >= 122:"
  - function: choose_family
    what: The list of tied patterns is not emptied when a larger family is found.
    severity: ordinary
    old: "            tied = [s]"
    new: "            tied.append(s)"
  - function: guess
    what: self. is missing, so the candidates are never narrowed.
    severity: point
    old: "        self.candidates = fam[self.pattern]"
    new: "        candidates = fam[self.pattern]"
  - function: play
    what: An invalid or repeated guess at the console costs a life.
    severity: console-feature
    old: "                print(\"bad guess\")"
    new: "                print(\"bad guess\")\n                game.lives -= 1"
- file: attempt_09.py
  bugs:
  - function: load_words
    what: The last character is cut off as a line ending even when the last line has none.
    severity: edge
    old: "        theWord = line.strip().lower()"
    new: "        theWord = line[:-1].strip().lower()"
  - function: choose_family
    what: The result of sorted() is thrown away, so the number of copies never decides a tie.
    severity: tie-step
    old: "    boards.sort(key=lambda b: b.count(letter))"
    new: "    sorted(boards, key=lambda b: b.count(letter))"
  - function: guess
    what: A substring test on the alphabet lets the empty string and runs such as ab through.
    severity: edge
    old: "        if len(letter) != 1 or letter not in abc:"
    new: "        if letter not in abc:"
  - function: final_word
    what: The final word is drawn from the whole list rather than from the candidates.
    severity: ordinary
    old: "        return random.choice(self.candidates)"
    new: "        return random.choice(self.allWords)"
- file: attempt_10.py
  bugs:
  - function: load_words
    what: Reading stops at the first blank line.
    severity: edge
    old: "                continue"
    new: "                break"
  - function: beats
    what: The comparison never stops when the other pattern shows the letter first.
    severity: tie-step
    old: "        if y == letter and x != letter:\n            return False\n"
    new: ""
  - function: __init__
    what: The guessed set is left as a class attribute that all games share.
    severity: ordinary
    old: "        self.guessed = set()\n"
    new: ""
  - function: play
    what: Answering n calls exit instead of returning.
    severity: console-feature
    old: "        if input(\"Again? \") != \"y\":\n            return"
    new: "        if input(\"Again? \") != \"y\":\n            exit()"
- file: attempt_11.py
  bugs:
  - function: load_words
    what: The lines are not lower-cased, so capitalised words are dropped.
    severity: ordinary
    old: "        lines = f.read().lower().splitlines()"
    new: "        lines = f.read().splitlines()"
  - function: choose_family
    what: Ties are settled by alphabetical order of the pattern instead of the tie rules.
    severity: ties
    old: "        options.append((-len(families[shape]), shape.count(letter), code, shape))"
    new: "        options.append((-len(families[shape]), shape))"
  - function: __init__
    what: Words of other lengths are taken out with list.remove one at a time.
    severity: speed
    old: "        self.candidates = [word for word in words if len(word) == length]"
    new: "        self.candidates = words[:]\n        for word in words:\n            if len(word) != length:\n                self.candidates.remove(word)"
  - function: time_out
    what: A time-out on the last life does not update the stored state to lost.
    severity: edge
    old: "            raise ValueError(\"Game has ended\")\n        self.lives -= 1\n        if self.lives == 0:\n            self.state = \"lost\""
    new: "            raise ValueError(\"Game has ended\")\n        self.lives -= 1"
- file: attempt_12.py
  bugs:
  - function: word_families
    what: The None that append returns replaces the family.
    severity: crash
    old: "            d[p].append(w)"
    new: "            d[p] = d[p].append(w)"
  - function: status
    what: The game goes on at zero lives.
    severity: ordinary
    old: "        if self.lives <= 0:"
    new: "        if self.lives < 0:"
  - function: get_letter
    what: The console does not check for a repeated letter, so the ValueError ends the program.
    severity: crash
    old: "    while len(x) != 1 or not valid(x) or x in g.guessed:"
    new: "    while len(x) != 1 or not valid(x):"
  - function: display
    what: Only the missed letters are listed as guessed.
    severity: console-feature
    old: "    print(\"Letters:\", \" \".join(sorted(g.guessed)))"
    new: "    print(\"Letters:\", \" \".join(sorted(g.guessed - set(g.pattern))))"
