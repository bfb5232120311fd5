import pytest

from play.context import Context
from play.naming import is_offensive_name

CONTEXT = Context(store=None)

ORDINARY = """
    Scunthorpe, Dickens, Hancock, Cassandra, Analise, Penistone, Dick Whittington, Van Dyke, Kuntal,
    Shitara, Nigel, Yamashita, Atwater, Woodcock, Cockburn, Hitchcock, Bonner, Semenov, Sussex,
    Essex Girl, Clitheroe, Lightwater, Phúc, Wang, Fanny Price, Gay Byrne, Titus, Assunta, Nazir,
    Ana L., Ana1, Shi T, Pak I-seul, Room 455, Class 7B, therapist, mytherapist, Grapes, Sniggers,
    Cocktail hour, Shiitake, The Assassins, Bass Player, Pen Island, Matt Watson, Chris Exton,
    Dildora, Whitler, Işık, Łukasz, Maxx, Анна, 李明, محمد, 🦊
"""
OFFENSIVE = """
    fuck, FUCK, FuckYou, xxfuckxx, f u c k, f.u.c.k, fu ck, fuuuuck, fuuck, f*ck, fück, ｆｕｃｋ,
    shit, sh1t, 5h1t, $hit, sh!t, shiiiit, s h 1 t, sh it, shit99, sh1t99, Mr Shit, BigShit,
    shitlord, bigshit, cunt, c_u_n_t, сunt, a55, b00bs, a s s, ass hole, a55h0le, dick head, s1ut,
    shıt, ʂhit, ꜰᴜᴄᴋ, 🅵🆄🅲🅺, xxcuntxx, hitlerfan, dumbass, sieg heil,
    n1gg3r, niiigger, Hitler, blow job, p3n15, Sam is a b1tch, fu\u200dck
"""


def each(names):
    return [name.strip() for name in names.split(",")]


@pytest.mark.parametrize(
    ("names", "verdict"), [(ORDINARY, False), (OFFENSIVE, True)], ids=["ordinary", "offensive"]
)
def test_disguises_are_seen_through_and_ordinary_names_pass(names, verdict):
    assert [name for name in each(names) if is_offensive_name(CONTEXT, name) != verdict] == []
