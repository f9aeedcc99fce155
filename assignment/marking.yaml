# What people mark by hand. This file is for staff, but a student sees the title of each item
# that they were given. Change an item's points, grade the class again, and everybody who has
# that item is repriced. Keep the ids once marking has begun.
#
# A marker picks one item of a section, or with `pick: any` as many as apply.
# The best items should add up to `written_points` in assignment.yaml.

- id: question-1
  title: Question 1, a meaner move
  guide: >-
    The program keeps `deal` and `lead`, a hit. Keeping `monk` is a miss, and wins at once.
    Looking ahead finds such moves, but the work multiplies with each guess looked at.
  items:
    - {id: q1-full, points: 5, title: "Finds the winning move, a better way to choose, and its cost"}
    - {id: q1-no-cost, points: 4, title: "Finds the winning move and a better way, but not its cost"}
    - {id: q1-example, points: 2, title: Explains the example only}
    - {id: q1-none, points: 0, title: "No answer, or one that misses the point"}

- id: question-2
  title: Question 2, counting steps
  guide: >-
    The friend tries 2^n patterns on w words: 33 million comparisons, or 490 million letters.
    One pass over the words takes about w x n steps, which is 15,000.
  items:
    - {id: q2-full, points: 5, title: "Both formulas, and both figures"}
    - {id: q2-slip, points: 4, title: "Both formulas, with a figure wrong or missing"}
    - {id: q2-half, points: 2, title: One of the two methods is counted correctly}
    - {id: q2-none, points: 0, title: "No answer, or neither method is counted correctly"}

# The handout gives no points for style, so these are advice. To charge for one, give it
# negative points, and tell the students beforehand.
- id: style
  title: Style
  pick: any
  items:
    - {id: style-clear, points: 0, title: The code is clear and easy to follow}
    - {id: style-names, points: 0, title: Some names do not say what they hold}
    - {id: style-repeats, points: 0, title: Repeated code could be one function}
    - {id: style-long, points: 0, title: A long function could be split}
