# ---------- part 1 ----------
def load_words(path):
    f = open(path, encoding='utf-8')
    data = f.read().split('\n')
    f.close()
    data = [d.strip() for d in data]
    data = [d.lower() for d in data]
    data = [d for d in data if d.isalpha()]
    data = [d for d in data if d.isascii()]
    return list(set(data))

# ---------- part 2 ----------
def word_pattern(word, guessed):
    res = []
    for l in word:
        res.append(l if l in guessed else '-')
    return ''.join(res)

# ---------- part 3 ----------
def word_families(words, guessed):
    res = {}
    for w in words:
        tmp = word_pattern(w, guessed)
        if not tmp in res:
            res[tmp] = []
        res[tmp].append(w)
    return res

# ---------- part 4 ----------
def choose_family(families, letter):
    pats = list(families)
    sizes = [len(families[p]) for p in pats]
    m = max(sizes)
    pats2 = [pats[i] for i in range(len(pats)) if sizes[i] == m]
    counts = [p.count(letter) for p in pats2]
    c = min(counts)
    pats3 = [pats2[i] for i in range(len(pats2)) if counts[i] == c]
    return max(pats3)

# ---------- part 5 ----------
class EvilHangman:
    def __init__(self, words, length, lives=6):
        words = sorted(words)
        self.candidates = [w for w in words if len(w) == length]
        if len(self.candidates) == 0 or lives < 1:
            raise ValueError('check length and lives')
        self.pattern = '-' * length
        self.lives = lives
        self.guessed = []

    def guess(self, letter):
        if self.status() != 'playing':
            raise ValueError('game done')
        if len(letter) != 1 or not letter.isascii() or not letter.isalpha():
            raise ValueError('bad input')
        l = letter.lower()
        if l in self.guessed:
            raise ValueError('repeat')
        self.guessed.append(l)
        fam = word_families(self.candidates, set(self.guessed))
        best = choose_family(fam, l)
        self.candidates = fam[best]
        idx = [i for i in range(len(best)) if best[i] == l]
        for i in idx:
            self.pattern = self.pattern[:i] + l + self.pattern[i+1:]
        if idx == []:
            self.lives -= 1
        return len(idx)

    def time_out(self):
        if self.status() != 'playing':
            raise ValueError('game done')
        self.lives -= 1

    def status(self):
        if not '-' in self.pattern:
            return 'won'
        if self.lives <= 0:
            return 'lost'
        return 'playing'

    def final_word(self):
        return self.candidates[0]

# ---------- part 6 ----------
def play(words):
    lens = set([len(w) for w in words])
    cont = 'y'
    while cont == 'y':
        ans1 = input('Word length = ').strip()
        while not ans1.isdecimal() or not int(ans1) in lens:
            ans1 = input('Try again. Word length = ').strip()
        ans2 = input('Lives = ').strip()
        while not ans2.isdecimal() or int(ans2) <= 0:
            ans2 = input('Try again. Lives = ').strip()
        ans3 = input('Print words remaining (y/n) = ')
        hm = EvilHangman(words, int(ans1), int(ans2))
        while hm.status() == 'playing':
            print('pattern:', hm.pattern)
            print('lives:', hm.lives)
            print('guessed:', hm.guessed)
            if ans3 == 'y':
                print('remaining:', len(hm.candidates))
            try:
                hm.guess(input('Guess = '))
            except ValueError as ex:
                print('error:', ex)
        if hm.status() == 'won':
            print('Result: you win')
        else:
            print('Result: you lose, word =', hm.final_word())
        cont = input('Play again (y/n) = ')

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
