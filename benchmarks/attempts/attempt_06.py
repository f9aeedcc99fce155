def load_words(path):
    with open(path, encoding='utf-8') as f:
        t = f.read().lower()
    L = [x.strip() for x in t.split('\n')]
    return list({x for x in L if x.isalpha() and x.isascii()})

def word_pattern(word, guessed):
    p = word
    for c in set(word):
        if c not in guessed:
            p = p.replace(c, '-')
    return p

def word_families(words, guessed):
    F = {}
    for w in words:
        p = word_pattern(w, guessed)
        try:
            F[p].append(w)
        except KeyError:
            F[p] = [w]
    return F

def choose_family(families, letter):
    # '-' sorts before letters so the max string has the letter earliest
    T = [(len(v), -k.count(letter), k) for k, v in families.items()]
    return max(T)[2]

class EvilHangman:
    def __init__(self, words, length, lives=6):
        c = [w for w in words if len(w) == length]
        if not c or lives < 1: raise ValueError
        self.candidates = c
        self.lives = lives
        self.guessed = ''
        self.pattern = '-'*length

    def guess(self, letter):
        x = letter.lower()
        if self.status() != 'playing': raise ValueError
        if len(x) != 1 or not letter.isascii() or not x.isalpha(): raise ValueError
        if x in self.guessed: raise ValueError
        self.guessed += x
        F = word_families(self.candidates, set(self.guessed))
        p = choose_family(F, x)
        self.pattern, self.candidates = p, F[p]
        if x not in p: self.lives -= 1
        return p.count(x)

    def time_out(self):
        if self.status() != 'playing': raise ValueError
        self.lives -= 1

    def status(self):
        if '-' not in self.pattern: return 'won'
        if self.lives < 1: return 'lost'
        return 'playing'

    def final_word(self):
        return max(self.candidates)

def play(words):
    while 1:
        try:
            n = int(input('len? '))
            EvilHangman(words, n)
            break
        except ValueError: print('nope')
    while 1:
        try:
            g = EvilHangman(words, n, int(input('lives? ')))
            break
        except ValueError: print('nope')
    s = input('show count? ')
    while g.status() == 'playing':
        print(g.pattern, ' lives', g.lives, ' used', *g.guessed)
        if s == 'y': print(len(g.candidates), 'words')
        try: g.guess(input('letter? '))
        except ValueError: print('nope')
    if g.status() == 'won': print('nice, u win')
    else: print('u lose, word was', g.final_word())
    if input('again? ') == 'y':
        play(words)
    else:
        print('bye')

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
