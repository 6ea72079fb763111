{
  "type": "sauvegarde",
  "version": 31101,
  "declenchementsFuturs": [],
  "etapesSauvegarde": [
    "g:0.7315",
    "c:ouvrir le casier",
    "c:prendre la clé",
    "c:nord",
    "c:parler à la gardienne",
    "c:monter",
    "d:corne avec \"la Marie-Morgane\"",
    "c:examiner le coffre",
    "c:déverrouiller le coffre avec la clé",
    "c:examiner le volet",
    "c:fermer le volet",
    "c:regarder",
    "c:ouvrir le coffre",
    "c:prendre le bidon",
    "c:monter",
    "c:remplir la lampe",
    "c:allumer la lampe",
    "r:a"
  ]
}