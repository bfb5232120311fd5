import { field } from "../widgets/forms.js";

/** A guest needs a name that friends will know. An account has one. */
export function nicknameField({ preferences }, me, help) {
  const attributes = {
    name: "name",
    value: preferences.get("nickname") ?? me?.user.nickname,
    maxlength: 40,
    autocomplete: "nickname",
  };
  return !me?.user.name && field("Your name", attributes, help);
}

/** Post as a player, under the nickname in a form's values. */
export async function postAs({ api, session, preferences }, path, { name }, body = {}) {
  const reply = await session.asPlayer(() => api.post(path, { ...body, name: name?.trim() || null }));
  if (name?.trim()) preferences.set("nickname", name);
  return reply;
}
