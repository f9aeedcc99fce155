def load_words(path):
  wordlist = []
  with open(path, encoding="utf-8") as file:
    for line in file:
      word = line.strip()
      word = word.lower()
      if word.isalpha():
        if word.isascii():
          wordlist.append(word)
  wordlist = list(set(wordlist))
  return wordlist

def word_pattern(word, guessed):
  board = list("-" * len(word))
  for g in guessed:
    for spot in range(len(word)):
      if word[spot] == g:
        board[spot] = g
  return "".join(board)

def word_families(words, guessed):
  answer = {}
  for word in words:
    board = word_pattern(word, guessed)
    if board in answer.keys():
      answer[board].append(word)
    else:
      answer[board] = [word]
  return answer

def choose_family(families, letter):
  most = 0
  winner = ""
  for board in families:
    size = len(families[board])
    if size > most:
      winner = board
      most = size
    elif size == most and board.count(letter) < winner.count(letter):
      winner = board
    elif size == most and board.count(letter) == winner.count(letter) and board > winner:
      winner = board
  return winner

class EvilHangman:
  def __init__(self, words, length, lives=6):
    self.state = "playing"
    self.lives = lives
    self.guessed = set()
    self.pattern = "-" * length
    self.candidates = []
    for word in words:
      if len(word) == length:
        self.candidates.append(word)
    if self.candidates == []:
      raise ValueError("no words")
    if lives < 1:
      raise ValueError("no lives")

  def guess(self, letter):
    if self.state != "playing":
      raise ValueError("game ended")
    if len(letter) != 1:
      raise ValueError("just one letter")
    if letter.isalpha() == False or letter.isascii() == False:
      raise ValueError("has to be a letter")
    letter = letter.lower()
    if letter in self.guessed:
      raise ValueError("did that already")
    self.guessed.add(letter)
    split = word_families(self.candidates, self.guessed)
    self.pattern = choose_family(split, letter)
    self.candidates = split[self.pattern]
    if letter not in self.pattern:
      self.lives -= 1
    if self.lives == 0:
      self.state = "lost"
    if "-" not in self.pattern:
      self.state = "won"
    return self.pattern.count(letter)

  def time_out(self):
    if self.state != "playing":
      raise ValueError("game ended")
    self.lives -= 1
    if self.lives == 0:
      self.state = "lost"

  def status(self):
    return self.state

  def final_word(self):
    return self.candidates[0]

def play(words):
  lengths = set()
  for word in words:
    lengths.add(len(word))
  done = False
  while done == False:
    x = input("what length do you want ").strip()
    while x.isdecimal() == False or int(x) not in lengths:
      x = input("that wont work, what length do you want ").strip()
    y = input("how many lives do you want ").strip()
    while y.isdecimal() == False or int(y) == 0:
      y = input("that wont work, how many lives do you want ").strip()
    z = input("do you want to see words left y or n ")
    game = EvilHangman(words, int(x), int(y))
    while game.status() == "playing":
      print(game.pattern)
      print(game.lives, "lives left")
      print("you guessed", game.guessed or "nothing yet")
      if z == "y":
        print(len(game.candidates), "words left")
      try:
        game.guess(input("guess a letter "))
      except ValueError as e:
        print(e)
    if game.status() == "won":
      print("you won")
    else:
      print("you lost the word was", game.final_word())
    if input("do you want to play again y or n ") != "y":
      done = True

if __name__ == "__main__":
  import sys
  play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
