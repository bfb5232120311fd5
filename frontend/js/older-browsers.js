// Safari has this only from 17.4.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const [place, item] of [...items].entries()) {
    const key = keyOf(item, place);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
};
