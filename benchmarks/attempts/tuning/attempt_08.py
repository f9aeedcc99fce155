BLANK = '-'


def load_words(path):
    keep = set()
    with open(path, encoding='utf-8') as f:
        line = f.readline()
        while line != '':
            w = line.strip().lower()
            if len(w) > 0 and all(97 <= ord(c) <= 122 for c in w):
                keep.add(w)
            line = f.readline()
    return sorted(keep)


def word_pattern(word, guessed):
    chars = list(word)
    for idx, c in enumerate(word):
        if c not in guessed:
            chars[idx] = BLANK
    return ''.join(chars)


def word_families(words, guessed):
    res = {}
    for w in words:
        k = word_pattern(w, guessed)
        if k not in res.keys():
            res[k] = [w]
        else:
            res[k] += [w]
    return res


def places(pattern, letter):
    out = []
    for idx, c in enumerate(pattern):
        if c == letter:
            out.append(idx)
    return out


def choose_family(families, letter):
    rows = []
    for k, v in families.items():
        where = places(k, letter)
        rows.append([-len(v), len(where), where, k])
    rows.sort()
    return rows[0][3]


class EvilHangman:

    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if self.candidates == []:
            raise ValueError('length')
        if not lives >= 1:
            raise ValueError('lives')
        self.lives = lives
        self.guessed = set()
        self.pattern = BLANK * length
        self.state = 'playing'

    def update_state(self):
        if BLANK not in self.pattern:
            self.state = 'won'
        elif self.lives == 0:
            self.state = 'lost'

    def guess(self, letter):
        if self.state != 'playing':
            raise ValueError('over')
        c = letter.lower()
        if len(c) != 1 or ord(c) not in range(97, 123):
            raise ValueError('not a letter')
        if c in self.guessed:
            raise ValueError('repeat')
        self.guessed.add(c)
        res = word_families(self.candidates, self.guessed)
        k = choose_family(res, c)
        self.pattern = k
        self.candidates = res[k]
        where = places(k, c)
        if where == []:
            self.lives -= 1
        self.update_state()
        return len(where)

    def time_out(self):
        if self.state != 'playing':
            raise ValueError('over')
        self.lives = self.lives - 1
        self.update_state()

    def status(self):
        return self.state

    def final_word(self):
        return self.candidates[-1]


def setup(words):
    length = None
    while length is None:
        t = input('Length? ')
        if t.isdecimal() and int(t) in map(len, words):
            length = int(t)
    lives = None
    while lives is None:
        t = input('Lives? ')
        if t.isdecimal() and int(t) >= 1:
            lives = int(t)
    show = input('Show words left? ') == 'y'
    return length, lives, show


def play(words):
    done = False
    while not done:
        length, lives, show = setup(words)
        h = EvilHangman(words, length, lives)
        while h.status() == 'playing':
            print('%s (%d lives)' % (h.pattern, h.lives))
            print('guessed so far: %s' % ','.join(sorted(h.guessed)))
            if show:
                print('%d words left' % len(h.candidates))
            try:
                h.guess(input('Guess? '))
            except ValueError as e:
                print('bad guess:', e)
        if h.status() == 'lost':
            print('You lost, it was %s' % h.final_word())
        else:
            print('You won')
        done = input('Play again? ') != 'y'
