"""Everyday words, folded, that a player means as typed even if a story's word is a letter away."""

_NOUNS = """
arbre armoire bague balai balle ballon banane barbe barque barre bille blanc bleue bocal botte
bouche boucle bougie boule bourse bouton branche brique brosse bulle cable cache cadre cage caisse
canne canon carte casque cerise chaise champ chant chapeau chien cloche coffre colle corde corne
coupe cours croix danse dalle douche fille flamme fleur force forge foule fruit garde glace gomme
gorge goutte grain graine grange grille grotte herbe homme jambe jaune lampe lance lapin lettre
ligne linge livre malle manche marche monde montre mouche moule mouton nappe noire ombre oncle
ongle orange paille panier papier patte pelle perle pierre pince piste place plage planche plante
plume poche poids point poire pomme pompe porte poste poudre poule poutre prince prise reine roche
rouge route sable sabre salle salon sapin selle serre singe soupe source souris table tache tapis
tasse terre toile tombe tonne trace train vache valise verre verte veste ville vitre voile
"""
_VERBS = """
accrocher acheter aider aimer ajouter allumer appeler apporter arracher attacher attaquer avancer
baisser battre bercer blesser border boucher briser cacher caresser changer charger chasser chauffer
chercher coller compter conter coucher couler couper courir couvrir creuser croire cueillir cuire
dessiner dresser ecrire entendre entrer essayer essuyer etendre fendre fixer foncer fondre forcer
former frotter fumer gagner garder glisser gouter gratter grimper jouer laisser laver lecher lever
lisser loger louer lutter marcher masser melanger menacer mentir monter mordre mouiller mourir nager
nettoyer noter offrir oublier parier partir passer payer pecher peindre pencher pendre percer perdre
peser piler piquer placer planter pleurer plier plonger poster presser preter ramper ranger rater
remplir rendre rentrer reparer reposer rester retenir retourner rincer ronger rouler saisir saler
saluer sauver secher sentir serrer servir siffler soigner sonner sortir souffler soulever suivre
taper tendre tenter tester tisser tomber tordre tourner tousser tracer traverser trier trouver
vendre venir verser vider virer viser voler
"""

COMMON_VERBS = frozenset(_VERBS.split())
COMMON_WORDS = COMMON_VERBS.union(*((noun, noun + "s") for noun in _NOUNS.split()))
