import { timeZone } from "../api.js";
import { field } from "../widgets/forms.js";

const LONGEST_NAME = 40;

function requiredField(label, attributes, complaint, help) {
  const element = field(label, { maxlength: LONGEST_NAME, ...attributes }, help);
  const input = element.querySelector("input");
  input.complaint = () => !input.value.trim() && complaint;
  return element;
}

export const leagueNameField = (value) =>
  requiredField("League name", { name: "name", value, autocomplete: "off" }, "Give the league a name.");

export const nicknameField = (value) =>
  requiredField(
    "Your nickname",
    { name: "nickname", value, autocomplete: "nickname" },
    "Give a nickname that the others will know.",
    "Only this league's members see it.",
  );

export const usualNickname = ({ preferences }, me) =>
  me?.user.name ?? preferences.get("nickname") ?? me?.user.nickname;

/** Make or join a league, becoming a guest first if need be. */
export async function enterLeague({ api, session, preferences }, path, values) {
  const league = await session.asPlayer(() => api.post(path, { ...values, tz: timeZone() }));
  if (!preferences.get("nickname") && !preferences.get("account"))
    preferences.set("nickname", league.you.name);
  return league;
}
