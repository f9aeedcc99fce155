# Your decisions for this class. Edit this file, then run the same command again.
# The grader never changes it, and grades.csv keeps the raw score beside the final one.

# out_of: {whole:<15g} # what marks are out of; the automatic points alone unless you set it
# markers: [First TA, Second TA]   # each gets a page in marking/ with a share of the class
# hide_names: true        # on the marking pages
# credit: []              # rules whose points everybody gets, by their ids in rubric.yaml
# earlier_terms: []       # folders or zips to compare the work with, from this file's folder

# deadline: 2027-03-02 23:59 America/New_York   # in place of the one in assignment.yaml
# grace: 15 minutes       # work that is later than this is counted from the deadline
# penalty_per_day: 10%    # of the automatic points, for each day begun; or points, such as 5
# free_late_days: 0       # the first days late cost nothing
# last_day: 5 days        # later work scores 0; or a date, written as above
# late_flag_days: 1       # how late work is that the download only flags as late

# Name a student as in grades.csv, or by id or email address.
students:
#  Example Student 01:
#    extension: 2 days    # or a new deadline, written as above
#    # days_late: 1       # in place of what the download says
#  Example Student 02:
#    points: 2            # added to the score; may be negative
#    reason: You found a mistake in the handout.   # the student sees this
#  Example Student 03:
#    score: 85            # replaces the score, and settles a case for review
#    reason: Marked from the PDF.
#  Example Student 04:
#    file: final.py       # the file to grade, where there are several; or a file of your own:
#    # corrected: fixed/final.py
