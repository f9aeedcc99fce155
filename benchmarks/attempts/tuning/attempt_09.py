abc = "abcdefghijklmnopqrstuvwxyz"

def load_words(path):
    words = set()
    text = open(path, encoding="utf-8").read()
    text = text.lower()
    for thing in text.splitlines():
        thing = thing.strip()
        count = 0
        for x in thing:
            if x in abc:
                count = count + 1
        if count == len(thing) and count > 0:
            words.add(thing)
    return list(words)

def word_pattern(word, guessed):
    answer = ""
    for x in word:
        add = "-"
        if x in guessed:
            add = x
        answer = answer + add
    return answer

def word_families(words, guessed):
    answer = {}
    for word in words:
        answer[word_pattern(word, guessed)] = []
    for word in words:
        answer[word_pattern(word, guessed)].append(word)
    return answer

def choose_family(families, letter):
    most = max(len(f) for f in families.values())
    list1 = []
    for pattern in families:
        if len(families[pattern]) == most:
            list1.append(pattern)
    answer = list1[0]
    for pattern in list1:
        num1 = pattern.count(letter)
        num2 = answer.count(letter)
        if num1 < num2:
            answer = pattern
        if num1 == num2 and pattern > answer:
            answer = pattern
    return answer

class EvilHangman:
    def __init__(self, words, length, lives=6):
        temp = []
        for word in words:
            if len(word) == length:
                temp.append(word)
        if len(temp) == 0:
            raise ValueError("error")
        if lives <= 0:
            raise ValueError("error")
        self.candidates = temp
        self.pattern = "-" * length
        self.lives = lives
        self.guessed = []

    def guess(self, letter):
        letter = letter.lower()
        if self.lives == 0 or "-" not in self.pattern:
            raise ValueError("error")
        if letter not in list(abc):
            raise ValueError("error")
        if letter in self.guessed:
            raise ValueError("error")
        self.guessed.append(letter)
        groups = word_families(self.candidates, set(self.guessed))
        pick = choose_family(groups, letter)
        self.candidates = groups[pick]
        self.pattern = pick
        if pick.count(letter) == 0:
            self.lives = self.lives - 1
        return pick.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("error")
        else:
            self.lives = self.lives - 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        if self.lives < 1:
            return "lost"
        return "playing"

    def final_word(self):
        word = self.candidates[0]
        return word

def play(words):
    while True:
        while True:
            a = input("pick a word length ")
            if a.isdecimal():
                if len([w for w in words if len(w) == int(a)]) > 0:
                    break
            print("that doesnt work")
        while True:
            b = input("pick how many lives ")
            if b.isdecimal():
                if int(b) > 0:
                    break
            print("that doesnt work")
        c = input("show how many words are left y/n ")
        game = EvilHangman(words, int(a), int(b))
        while game.status() == "playing":
            print("the word is", game.pattern)
            print("lives", game.lives)
            print("you guessed", game.guessed)
            if c == "y" or c == "Y":
                print("words left", len(game.candidates))
            letter = input("pick a letter ").lower()
            if letter in game.guessed:
                print("you did that one")
            elif letter not in list(abc):
                print("thats not a letter")
            else:
                game.guess(letter)
        if game.status() == "won":
            print("you win")
        if game.status() == "lost":
            print("you lose the word was", game.final_word())
        d = input("play again y/n ")
        if d == "n" or d == "N":
            return

if __name__ == "__main__":
    play(load_words("wordlists/general.txt"))
