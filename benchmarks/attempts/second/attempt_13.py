def load_words(path):
    lst = []
    fp = open(path, encoding="utf-8")
    ln = fp.readline()
    while ln != "":
        wd = ln.strip().lower()
        if wd.isascii() and wd.isalpha():
            lst.append(wd)
        ln = fp.readline()
    fp.close()
    return list(dict.fromkeys(lst))

def word_pattern(word, guessed):
    pt = ["-" for x in word]
    for i in range(len(word)):
        if word[i] in guessed:
            pt[i] = word[i]
    return "".join(pt)

def word_families(words, guessed):
    dct = {}
    for wd in words:
        pt = word_pattern(wd, guessed)
        lst = dct.get(pt, [])
        lst.append(wd)
        dct[pt] = lst
    return dct

def choose_family(families, letter):
    bst = ""
    bst_val = (0, 0, "")
    for pt in families:
        val = (len(families[pt]), -pt.count(letter), pt)
        if bst == "" or val > bst_val:
            bst = pt
            bst_val = val
    return bst

class EvilHangman:
    def __init__(self, words, length, lives=6):
        lst = [wd for wd in words if len(wd) == length]
        if len(lst) == 0 or lives <= 0:
            raise ValueError("bad args")
        self.candidates = lst
        self.pattern = length * "-"
        self.guessed = ""
        self.lives = lives

    def guess(self, letter):
        ltr = letter.lower()
        if len(ltr) != 1 or not ltr.isascii() or not ltr.isalpha():
            raise ValueError("bad ltr")
        if ltr in self.guessed or self.status() != "playing":
            raise ValueError("not now")
        self.guessed += ltr
        dct = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(dct, ltr)
        self.candidates = dct[self.pattern]
        cnt = self.pattern.count(ltr)
        if cnt < 1:
            self.lives -= 1
        return cnt

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("not now")
        self.lives -= 1

    def status(self):
        st = "playing"
        if self.lives == 0:
            st = "lost"
        if "-" not in self.pattern:
            st = "won"
        return st

    def final_word(self):
        return self.candidates[0]

def get_int(msg):
    try:
        return int(input(msg))
    except ValueError:
        return 0

def play(words):
    go = True
    while go:
        sz = get_int("Length = ")
        while not any(len(wd) == sz for wd in words):
            sz = get_int("Length = ")
        mx = get_int("Lives = ")
        while mx <= 0:
            mx = get_int("Lives = ")
        shw = input("Show word count = ")
        gm = EvilHangman(words, sz, mx)
        mistakes = 0
        found = 0
        so_far = ""
        while mistakes < mx and found < sz:
            print(gm.pattern + " lives left " + str(mx - mistakes))
            print("guessed so far: " + so_far)
            if shw == "y":
                print("words left " + str(len(gm.candidates)))
            ltr = input("Guess = ")
            try:
                cnt = gm.guess(ltr)
            except ValueError:
                continue
            so_far += ltr.lower() + " "
            found += cnt
            if cnt == 0:
                mistakes += 1
        print("You win" if found == sz else "You lose, it was " + gm.final_word())
        go = input("Again = ") == "y"

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
