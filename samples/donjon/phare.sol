{
  "type": "sauvegarde",
  "version": 31101,
  "declenchementsFuturs": [],
  "etapesSauvegarde": [
    "g:0.5218",
    "c:nord",
    "c:parler à la gardienne",
    "c:interroger la gardienne sur le coffre",
    "c:interroger la gardienne sur le signal",
    "c:sud",
    "d:corne avec \"la Marie-Morgane\"",
    "c:ouvrir le casier",
    "c:prendre la clé",
    "c:nord",
    "c:monter",
    "c:ouvrir le coffre avec la clé",
    "c:ouvrir le coffre",
    "c:prendre le bidon",
    "c:monter",
    "c:remplir la lampe",
    "c:allumer la lampe",
    "c:descendre",
    "c:fermer le volet",
    "c:monter",
    "c:allumer la lampe",
    "r:a"
  ]
}