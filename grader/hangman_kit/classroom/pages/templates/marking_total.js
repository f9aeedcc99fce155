// Which entries count, and the mark that results. `mark/by_hand.py` decides, and this foresees it.
const rounded = (points) => Math.round(points * 100) / 100;
const priceOf = (entry) => entry.points ?? data.items[entry.item]?.points ?? 0;
const sectionOf = (entry) => data.items[entry.item]?.section;
const sum = (entries) => rounded(entries.reduce((total, entry) => total + priceOf(entry), 0));

function latestVersions(entries) {
  const isOutdated = (one) => one.is_old && entries.some((other) => other.is_old && author(other) === author(one) && other.saved > one.saved);
  const current = entries.filter((one) => !isOutdated(one));
  return current.filter((one) => !current.some((other) => other.id === one.id && outranks(other, one)));
}

function topicOf(entry) {
  if (sectionOf(entry)) return data.required.includes(sectionOf(entry)) || entry.is_old ? sectionOf(entry) : entry.item;
  if (entry.points === null) return `comment ${entry.line} ${entry.comment}`;
  if (author(entry) === ARENA) return "the arena";
  if (entry.is_old) return `line ${entry.line}`;
  return entry.comment || entry.sheet ? `points ${entry.line} ${entry.comment.toLowerCase()}` : `entry ${entry.id}`;
}

function verdictOf(view) {
  if (view[0].item === ADJUSTMENT) return `${sum(view)}`;
  return [...new Set(view.map((entry) => `${entry.item} ${priceOf(entry)}`))].sort().join();
}

// The views that say what counts on one topic. There are none while it is in dispute.
function agreedViews(entries) {
  const views = [...Map.groupBy(entries, (entry) => entry.sheet || entry).values()];
  const latest = views.filter(([one]) => !entries.some((other) => author(other) === author(one) && other.saved > one.saved));
  let meant = new Set(latest.map(verdictOf));
  if (meant.size > 1) meant = new Set(latest.filter(([one]) => author(one) === INSTRUCTOR).map(verdictOf));
  if (meant.size !== 1) return [];
  const agreed = views.filter((view) => meant.has(verdictOf(view)));
  const section = sectionOf(agreed[0][0]);
  const most = data.required.includes(section) ? 1 : new Set(agreed[0].map(({ item }) => item)).size;
  return section && new Set(agreed[0].map(({ item, points }) => `${item} ${points}`)).size > most ? [] : agreed;
}

// Each entry that stands, with its topic and its state: counts, disputed, overruled or replaced.
function settle(student) {
  const versions = latestVersions(entriesOf(student));
  const standing = versions.filter(({ item }) => item === ADJUSTMENT || item in data.items).map((entry) => ({ ...entry }));
  for (const entry of standing) entry.topic = topicOf(standing.find(({ id }) => id === entry.id));
  const isCurrent = (entry) => student.works.includes(entry.work) || author(entry) === ARENA;
  const isMarkedAgain = standing.some((one) => one.is_old && author(one) === INSTRUCTOR && isCurrent(one));
  const counted = [];
  for (const own of Map.groupBy(standing, ({ topic }) => topic).values()) {
    const current = own.filter(isCurrent);
    const agreed = agreedViews(current);
    counted.push(...agreed[0] ?? []);
    for (const entry of own) {
      if (!isCurrent(entry)) entry.state = current.length || (isMarkedAgain && entry.is_old) ? "overruled" : "replaced";
      else if (!agreed.length) entry.state = "disputed";
      else entry.state = agreed.flat().includes(entry) ? "counts" : "overruled";
    }
  }
  const byHand = sum(counted.filter((one, at) => one.item === ADJUSTMENT || at === counted.findIndex(({ item }) => item === one.item)));
  const earned = Math.max(0, rounded(student.automatic + student.extra + byHand));
  const penalty = rounded(Math.min(earned, student.penalty));
  const faults = versions.map(({ fault }) => fault).filter(Boolean);
  const isHeld = faults.length > 0 || standing.some(({ state }) => state === "disputed" || state === "replaced");
  const left = data.required.filter((section) => !counted.some((entry) => sectionOf(entry) === section));
  const isJudged = data.required.length ? !left.length : standing.some((entry) => author(entry) !== ARENA);
  return {
    standing, faults, byHand, penalty, isHeld,
    total: student.fixed ?? (student.hasScore ? rounded(earned - penalty) : null),
    isSettled: student.fixed !== null || (!isHeld && (isJudged || student.needsNoMarker)),
  };
}
