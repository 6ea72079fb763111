<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AmountBox</name>
    <message>
        <source>From {minimum} to {maximum}, by {step}</source>
        <translation>De {minimum} à {maximum}, par {step}</translation>
    </message>
</context>
<context>
    <name>BoardModel</name>
    <message>
        <source>Add question</source>
        <translation>Ajouter une question</translation>
    </message>
    <message>
        <source>Add theme</source>
        <translation>Ajouter un thème</translation>
    </message>
    <message>
        <source>Rename theme</source>
        <translation>Renommer le thème</translation>
    </message>
</context>
<context>
    <name>BoardPane</name>
    <message>
        <source>Questions that have both a text and an answer</source>
        <translation>Questions qui ont un texte et une réponse</translation>
    </message>
    <message>
        <source>How long this round will take to play, roughly</source>
        <translation>Durée approximative de cette manche</translation>
    </message>
    <message>
        <source>Add a question, a theme or a round</source>
        <translation>Ajouter une question, un thème ou une manche</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>This package has no rounds yet.</source>
        <translation>Ce paquet n’a pas encore de manche.</translation>
    </message>
    <message>
        <source>≈ {minutes} min</source>
        <translation>≈ {minutes} min</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tableau</translation>
    </message>
</context>
<context>
    <name>BotsPanel</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Questions that cannot be played</source>
        <translation>Questions injouables</translation>
    </message>
    <message>
        <source>The bots were stopped.</source>
        <translation>Les robots ont été arrêtés.</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>Les robots jouent…</translation>
    </message>
    <message>
        <source>Final sums: {sums}</source>
        <translation>Scores finaux&#xa0;: {sums}</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) cannot be played.</source>
        <translation>
            <numerusform>%n question est injouable.</numerusform>
            <numerusform>%n questions sont injouables.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) play otherwise in SIGame.</source>
        <translation>
            <numerusform>%n question se joue autrement dans SIGame.</numerusform>
            <numerusform>%n questions se jouent autrement dans SIGame.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every question can be played.</source>
        <translation>Toutes les questions sont jouables.</translation>
    </message>
</context>
<context>
    <name>ColumnMapping</name>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contient</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Nothing to import</source>
        <translation>Rien à importer</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>Space goes on, + is right, and − is wrong.</source>
        <translation>Espace pour continuer, + pour juste, − pour faux.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>The players vote: was {player} right?</source>
        <translation>Les joueurs votent&#xa0;: {player} avait-il raison&#xa0;?</translation>
    </message>
    <message>
        <source>{player}: “I was right”</source>
        <translation>{player}&#xa0;: «&#xa0;J’avais raison&#xa0;»</translation>
    </message>
    <message>
        <source>{player}: “That was wrong”</source>
        <translation>{player}&#xa0;: «&#xa0;C’était faux&#xa0;»</translation>
    </message>
    <message>
        <source>{player} votes “right”</source>
        <translation>{player} vote «&#xa0;juste&#xa0;»</translation>
    </message>
    <message>
        <source>{player} votes “wrong”</source>
        <translation>{player} vote «&#xa0;faux&#xa0;»</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>À l’écran</translation>
    </message>
    <message>
        <source>The question is being read</source>
        <translation>Lecture de la question</translation>
    </message>
    <message>
        <source>The buttons are open</source>
        <translation>Les boutons sont ouverts</translation>
    </message>
    <message>
        <source>To answer</source>
        <translation>Pour répondre</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>Pour décider</translation>
    </message>
    <message>
        <source>To vote</source>
        <translation>Pour voter</translation>
    </message>
    <message>
        <source>{wait}: {seconds} s</source>
        <translation>{wait}&#xa0;: {seconds} s</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
</context>
<context>
    <name>ContentEditor</name>
    <message>
        <source>Move, remove or prepare the item</source>
        <translation>Déplacer, retirer ou préparer l’élément</translation>
    </message>
    <message>
        <source>Add an item after this one</source>
        <translation>Ajouter un élément après celui-ci</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Showman’s line</source>
        <translation>Réplique de l’animateur</translation>
    </message>
    <message>
        <source>Image, audio, video or HTML file…</source>
        <translation>Fichier image, audio, vidéo ou HTML…</translation>
    </message>
    <message>
        <source>File of this package…</source>
        <translation>Fichier de ce paquet…</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Ajouter un fichier</translation>
    </message>
</context>
<context>
    <name>CropDialog</name>
    <message>
        <source>Crop and shrink “{name}”</source>
        <translation>Recadrer et réduire «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>What to do with the framed part</source>
        <translation>Que faire de la partie encadrée</translation>
    </message>
    <message>
        <source>Keep only the framed part</source>
        <translation>Ne garder que la partie encadrée</translation>
    </message>
    <message>
        <source>Blur the framed part</source>
        <translation>Flouter la partie encadrée</translation>
    </message>
    <message>
        <source>Pixelate the framed part</source>
        <translation>Pixeliser la partie encadrée</translation>
    </message>
    <message>
        <source>Cover the framed part</source>
        <translation>Masquer la partie encadrée</translation>
    </message>
    <message>
        <source>&amp;Shrink the longer side to</source>
        <translation>&amp;Réduire le grand côté à</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Grand côté</translation>
    </message>
    <message>
        <source>&amp;Keep within {size}, as quality control asks</source>
        <translation>&amp;Tenir dans {size}, comme l’exige le contrôle qualité</translation>
    </message>
    <message>
        <source>Drag to frame a part. Arrows move the frame; Shift resizes it.</source>
        <translation>Faites glisser pour encadrer une partie. Les flèches déplacent le cadre&#xa0;; Maj le redimensionne.</translation>
    </message>
</context>
<context>
    <name>CropView</name>
    <message>
        <source>Part to keep</source>
        <translation>Partie à garder</translation>
    </message>
</context>
<context>
    <name>DecisionPanel</name>
    <message>
        <source>Decisions</source>
        <translation>Décisions</translation>
    </message>
</context>
<context>
    <name>Drop</name>
    <message>
        <source>Copy by dragging</source>
        <translation>Copier par glisser-déposer</translation>
    </message>
    <message>
        <source>Swap questions</source>
        <translation>Échanger les questions</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>Comma-separated table</source>
        <translation>Tableau séparé par des virgules</translation>
    </message>
    <message>
        <source>Tab-separated table</source>
        <translation>Tableau séparé par des tabulations</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Document Word</translation>
    </message>
    <message>
        <source>SIQuester’s YAML</source>
        <translation>YAML de SIQuester</translation>
    </message>
</context>
<context>
    <name>ExchangeTools</name>
    <message>
        <source>Import questions…</source>
        <translation>Importer des questions…</translation>
    </message>
    <message>
        <source>Import from the clipboard…</source>
        <translation>Importer du presse-papiers…</translation>
    </message>
    <message>
        <source>Export a host&apos;s sheet…</source>
        <translation>Exporter une fiche d’animateur…</translation>
    </message>
    <message>
        <source>Export a table or text…</source>
        <translation>Exporter un tableau ou un texte…</translation>
    </message>
    <message>
        <source>Import “{name}”</source>
        <translation>Importer «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>Import from the clipboard</source>
        <translation>Importer du presse-papiers</translation>
    </message>
    <message>
        <source>Exporting “{name}”</source>
        <translation>Export de «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>The package could not be exported.</source>
        <translation>Le paquet n’a pas pu être exporté.</translation>
    </message>
    <message>
        <source>Some files are damaged.</source>
        <translation>Certains fichiers sont endommagés.</translation>
    </message>
    <message>
        <source>Exported “{name}”.</source>
        <translation>«&#xa0;{name}&#xa0;» a été exporté.</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>Importer des questions</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message numerus="yes">
        <source>Import %n question(s)</source>
        <translation>
            <numerusform>Importer %n question</numerusform>
            <numerusform>Importer %n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n question(s).</source>
        <translation>
            <numerusform>%n question importée.</numerusform>
            <numerusform>%n questions importées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Crop and shrink…</source>
        <translation>Recadrer et réduire…</translation>
    </message>
    <message>
        <source>Trim…</source>
        <translation>Découper…</translation>
    </message>
    <message>
        <source>Level loudness</source>
        <translation>Égaliser le volume</translation>
    </message>
    <message>
        <source>Hide a part, and show it in the answer…</source>
        <translation>Cacher une partie et la montrer dans la réponse…</translation>
    </message>
    <message>
        <source>Cut a fragment, with the whole in the answer…</source>
        <translation>Couper un extrait, avec le tout dans la réponse…</translation>
    </message>
    <message>
        <source>Convert for browsers</source>
        <translation>Convertir pour les navigateurs</translation>
    </message>
    <message>
        <source>Replace file…</source>
        <translation>Remplacer le fichier…</translation>
    </message>
    <message>
        <source>Rename file…</source>
        <translation>Renommer le fichier…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>Crop and shrink image</source>
        <translation>Recadrer et réduire l’image</translation>
    </message>
    <message>
        <source>Trim clip</source>
        <translation>Découper l’extrait</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” is used in %n place(s).</source>
        <translation>
            <numerusform>«&#xa0;{name}&#xa0;» sert à %n endroit.</numerusform>
            <numerusform>«&#xa0;{name}&#xa0;» sert à %n endroits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change this item</source>
        <translation>Modifier cet élément</translation>
    </message>
    <message>
        <source>Change every use</source>
        <translation>Modifier partout</translation>
    </message>
    <message>
        <source>Replace file</source>
        <translation>Remplacer le fichier</translation>
    </message>
    <message>
        <source>The file could not be replaced.</source>
        <translation>Le fichier n’a pas pu être remplacé.</translation>
    </message>
    <message>
        <source>“{name}” is of another kind: {found}, where {wanted} is needed.</source>
        <translation>«&#xa0;{name}&#xa0;» est d’un autre genre&#xa0;: {found}, au lieu de {wanted}.</translation>
    </message>
    <message>
        <source>Rename file</source>
        <translation>Renommer le fichier</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Enregistrer une copie</translation>
    </message>
    <message>
        <source>The copy could not be saved.</source>
        <translation>La copie n’a pas pu être enregistrée.</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>«&#xa0;{name}&#xa0;» a été enregistré.</translation>
    </message>
</context>
<context>
    <name>FileDetails</name>
    <message>
        <source>Used in</source>
        <translation>Utilisé dans</translation>
    </message>
    <message>
        <source>Double-click to go to the question</source>
        <translation>Double-cliquez pour aller à la question</translation>
    </message>
    <message>
        <source>Nothing uses this file. Drag it onto a question.</source>
        <translation>Ce fichier ne sert nulle part. Glissez-le sur une question.</translation>
    </message>
    <message>
        <source>Select one file to see it.</source>
        <translation>Sélectionnez un fichier pour le voir.</translation>
    </message>
    <message>
        <source>The package&apos;s logo</source>
        <translation>Le logo du paquet</translation>
    </message>
    <message>
        <source>browsers cannot play it</source>
        <translation>illisible par les navigateurs</translation>
    </message>
</context>
<context>
    <name>FileTable</name>
    <message>
        <source>Media files</source>
        <translation>Fichiers multimédias</translation>
    </message>
</context>
<context>
    <name>FitDialog</name>
    <message>
        <source>Fit the limits</source>
        <translation>Respecter les limites</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> Mo</translation>
    </message>
    <message>
        <source>Bring each file within &amp;quality control</source>
        <translation>Conformer chaque fichier au contrôle &amp;qualité</translation>
    </message>
    <message>
        <source>Images to 1 MB, MP3 or Opus to 5 MB, MP4 to 10 MB</source>
        <translation>Images à 1 Mo, MP3 ou Opus à 5 Mo, MP4 à 10 Mo</translation>
    </message>
    <message>
        <source>Remove &amp;unused files</source>
        <translation>Retirer les fichiers in&amp;utilisés</translation>
    </message>
    <message>
        <source>Planned changes</source>
        <translation>Changements prévus</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>No file needs to change.</source>
        <translation>Aucun fichier n’a besoin de changer.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>The package takes {size}. Of these files, only as many shrink as it takes.</source>
        <translation>Le paquet occupe {size}. Parmi ces fichiers, seuls ceux qu’il faut seront réduits.</translation>
    </message>
    <message>
        <source>Package &amp;limit:</source>
        <translation>&amp;Limite du paquet&#xa0;:</translation>
    </message>
    <message>
        <source>at most {size}</source>
        <translation>{size} au plus</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>converti</translation>
    </message>
    <message>
        <source>removed as unused</source>
        <translation>retiré, car inutilisé</translation>
    </message>
    <message>
        <source>merged with its duplicate</source>
        <translation>fusionné avec son doublon</translation>
    </message>
</context>
<context>
    <name>FlowChart</name>
    <message>
        <source>End of the question</source>
        <translation>Fin de la question</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>la fin</translation>
    </message>
    <message>
        <source>step {number}</source>
        <translation>étape {number}</translation>
    </message>
</context>
<context>
    <name>FolderSearchDialog</name>
    <message>
        <source>Find in a folder of packages</source>
        <translation>Rechercher dans un dossier de paquets</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Occurrences</translation>
    </message>
    <message>
        <source>Type a text and press Enter to see where it was used.</source>
        <translation>Tapez un texte puis Entrée pour voir où il a servi.</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>Choisir le dossier…</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n occurrence</numerusform>
            <numerusform>%n occurrences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In {found} of %n package(s)</source>
        <translation>
            <numerusform>Dans {found} sur %n paquet</numerusform>
            <numerusform>Dans {found} sur %n paquets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Edit “{field}”</source>
        <translation>Modifier «&#xa0;{field}&#xa0;»</translation>
    </message>
</context>
<context>
    <name>GameBoard</name>
    <message>
        <source>Game board</source>
        <translation>Tableau de jeu</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Select a question to play it</source>
        <translation>Sélectionnez une question pour la jouer</translation>
    </message>
    <message>
        <source>Own scenario</source>
        <translation>Scénario propre</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>Case vide</translation>
    </message>
    <message>
        <source>The game skips this question</source>
        <translation>Le jeu saute cette question</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Thème&#xa0;: {theme}</translation>
    </message>
    <message>
        <source>Price: {prices}</source>
        <translation>Prix&#xa0;: {prices}</translation>
    </message>
    <message>
        <source>The end
{player} wins</source>
        <translation>Fin
{player} gagne</translation>
    </message>
    <message>
        <source>The end
It is a draw</source>
        <translation>Fin
Égalité</translation>
    </message>
</context>
<context>
    <name>HostCommands</name>
    <message>
        <source>Host a game…</source>
        <translation>Animer une partie…</translation>
    </message>
    <message>
        <source>Go on with the last game?</source>
        <translation>Reprendre la dernière partie&#xa0;?</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
</context>
<context>
    <name>HostWindow</name>
    <message>
        <source>Hosting “{name}”</source>
        <translation>Partie de «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Finir la manche</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Put the players&apos; screen on the other display, if there is one</source>
        <translation>Afficher l’écran des joueurs sur l’autre moniteur, s’il y en a un</translation>
    </message>
    <message>
        <source>{player} presses too early.</source>
        <translation>{player} appuie trop tôt.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>The players vote: was {player} right?</source>
        <translation>Les joueurs votent&#xa0;: {player} avait-il raison&#xa0;?</translation>
    </message>
    <message>
        <source>The verdict on {player} is overturned.</source>
        <translation>Le verdict sur {player} est renversé.</translation>
    </message>
    <message>
        <source>The verdict on {player} stands.</source>
        <translation>Le verdict sur {player} est maintenu.</translation>
    </message>
</context>
<context>
    <name>ImageView</name>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Click a point, or move it with the arrow keys and press Enter</source>
        <translation>Cliquez sur un point, ou déplacez-le avec les flèches puis appuyez sur Entrée</translation>
    </message>
    <message>
        <source>Cannot show the image. {cause}</source>
        <translation>Impossible d’afficher l’image. {cause}</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>&amp;Only rows with problems</source>
        <translation>&amp;Seulement les lignes à problème</translation>
    </message>
    <message>
        <source>As new rounds</source>
        <translation>Comme nouvelles manches</translation>
    </message>
    <message>
        <source>As themes of “{round}”</source>
        <translation>Comme thèmes de «&#xa0;{round}&#xa0;»</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>The encoding was guessed. Change it if the text is garbled.</source>
        <translation>L’encodage a été deviné. Changez-le si le texte est illisible.</translation>
    </message>
    <message>
        <source>&amp;Add:</source>
        <translation>&amp;Ajouter&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>Import %n question(s)</source>
        <translation>
            <numerusform>Importer %n question</numerusform>
            <numerusform>Importer %n questions</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows to import</source>
        <translation>Lignes à importer</translation>
    </message>
    <message>
        <source>&amp;Read again</source>
        <translation>&amp;Relire</translation>
    </message>
    <message>
        <source>After you have fixed the source in another program</source>
        <translation>Après avoir corrigé la source dans un autre programme</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with errors will be left out.</source>
        <translation>
            <numerusform>%n ligne en erreur sera ignorée.</numerusform>
            <numerusform>%n lignes en erreur seront ignorées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) have warnings.</source>
        <translation>
            <numerusform>%n ligne a des avertissements.</numerusform>
            <numerusform>%n lignes ont des avertissements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every row is fine.</source>
        <translation>Toutes les lignes sont correctes.</translation>
    </message>
    <message>
        <source>No row has a problem.</source>
        <translation>Aucune ligne ne pose problème.</translation>
    </message>
    <message>
        <source>A table has the columns Round, Theme, Price, Question and Answer.

A text looks like this:
Theme: Birds
10. Which is the largest?
Answer: The ostrich</source>
        <translation>Un tableau a les colonnes Manche, Thème, Prix, Question et Réponse.

Un texte se présente ainsi&#xa0;:
Thème&#xa0;: Oiseaux
10. Quel est le plus grand&#xa0;?
Réponse&#xa0;: L’autruche</translation>
    </message>
</context>
<context>
    <name>ImportRowsModel</name>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
</context>
<context>
    <name>InfoRows</name>
    <message>
        <source>Add an author</source>
        <translation>Ajouter un auteur</translation>
    </message>
    <message>
        <source>Add a source</source>
        <translation>Ajouter une source</translation>
    </message>
    <message>
        <source>A text, or @ and the id of one of the package’s records</source>
        <translation>Un texte, ou @ et l’identifiant d’une fiche du paquet</translation>
    </message>
    <message>
        <source>Only the showman sees these</source>
        <translation>Seul l’animateur les voit</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>Auteurs</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Commentaires</translation>
    </message>
    <message>
        <source>For the showman</source>
        <translation>Pour l’animateur</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Parts of the question</source>
        <translation>Parties de la question</translation>
    </message>
    <message>
        <source>Add a round to begin, or import questions from the File menu.</source>
        <translation>Ajoutez une manche pour commencer, ou importez des questions depuis le menu Fichier.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
</context>
<context>
    <name>ItemBody</name>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>{kind}: a link, https://…</source>
        <translation>{kind}&#xa0;: un lien, https://…</translation>
    </message>
</context>
<context>
    <name>ItemLine</name>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Showman’s line</source>
        <translation>Réplique de l’animateur</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vidéo</translation>
    </message>
    <message>
        <source>HTML</source>
        <translation>HTML</translation>
    </message>
    <message>
        <source>Kind of item</source>
        <translation>Genre d’élément</translation>
    </message>
    <message>
        <source>Text, file name or link</source>
        <translation>Texte, nom de fichier ou lien</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>Durée en secondes</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Play this item together with the next one</source>
        <translation>Jouer cet élément en même temps que le suivant</translation>
    </message>
    <message>
        <source>Add an item after this one</source>
        <translation>Ajouter un élément après celui-ci</translation>
    </message>
    <message>
        <source>Remove the item</source>
        <translation>Retirer l’élément</translation>
    </message>
    <message>
        <source>A file of the package, or a link</source>
        <translation>Un fichier du paquet, ou un lien</translation>
    </message>
</context>
<context>
    <name>ItemRow</name>
    <message>
        <source>Placement and timing</source>
        <translation>Emplacement et durée</translation>
    </message>
    <message>
        <source>What the showman says</source>
        <translation>Ce que dit l’animateur</translation>
    </message>
</context>
<context>
    <name>ItemSettings</name>
    <message>
        <source>On screen</source>
        <translation>À l’écran</translation>
    </message>
    <message>
        <source>Showman’s line</source>
        <translation>Réplique de l’animateur</translation>
    </message>
    <message>
        <source>In the background</source>
        <translation>En fond</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>How long the item is shown</source>
        <translation>Combien de temps l’élément est montré</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>With the next</source>
        <translation>Avec le suivant</translation>
    </message>
    <message>
        <source>Play this item together with the next one</source>
        <translation>Jouer cet élément en même temps que le suivant</translation>
    </message>
</context>
<context>
    <name>ItemView</name>
    <message>
        <source>Open in the browser</source>
        <translation>Ouvrir dans le navigateur</translation>
    </message>
    <message>
        <source>The game skips this item: {name}</source>
        <translation>Le jeu ignore cet élément&#xa0;: {name}</translation>
    </message>
    <message>
        <source>A link, which the preview does not fetch: {name}</source>
        <translation>Un lien, que l’aperçu ne charge pas&#xa0;: {name}</translation>
    </message>
    <message>
        <source>The package has no file {name}</source>
        <translation>Le paquet n’a pas de fichier {name}</translation>
    </message>
    <message>
        <source>A web page, which the preview does not run: {name}</source>
        <translation>Une page web, que l’aperçu n’exécute pas&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usages</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>inutilisé</translation>
    </message>
    <message>
        <source>Quality control refuses a file of this size or extension.</source>
        <translation>Le contrôle qualité refuse un fichier de cette taille ou de cette extension.</translation>
    </message>
</context>
<context>
    <name>ListField</name>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>LogoField</name>
    <message>
        <source>Choose the logo…</source>
        <translation>Choisir le logo…</translation>
    </message>
    <message>
        <source>Choose an image, or type a link</source>
        <translation>Choisissez une image, ou tapez un lien</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Set the logo</source>
        <translation>Définir le logo</translation>
    </message>
</context>
<context>
    <name>MatchModel</name>
    <message>
        <source>Package</source>
        <translation>Paquet</translation>
    </message>
</context>
<context>
    <name>Media</name>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vidéo</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Pages web</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
</context>
<context>
    <name>MediaLibrary</name>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Filter files by name</source>
        <translation>Filtrer les fichiers par nom</translation>
    </message>
    <message>
        <source>Crop or trim…</source>
        <translation>Recadrer ou découper…</translation>
    </message>
    <message>
        <source>Replace file…</source>
        <translation>Remplacer le fichier…</translation>
    </message>
    <message>
        <source>Rename file…</source>
        <translation>Renommer le fichier…</translation>
    </message>
    <message>
        <source>Remove from the package</source>
        <translation>Retirer du paquet</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Médias</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Nettoyer</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), {size}</source>
        <translation>
            <numerusform>%n fichier, {size}</numerusform>
            <numerusform>%n fichiers, {size}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unused, {size}</source>
        <translation>
            <numerusform>%n inutilisé, {size}</numerusform>
            <numerusform>%n inutilisés, {size}</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop images, sounds and videos here, or straight onto a question.</source>
        <translation>Déposez images, sons et vidéos ici, ou directement sur une question.</translation>
    </message>
    <message>
        <source>No file has such a name.</source>
        <translation>Aucun fichier ne porte ce nom.</translation>
    </message>
</context>
<context>
    <name>MediaPicker</name>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Filter files by name</source>
        <translation>Filtrer les fichiers par nom</translation>
    </message>
    <message>
        <source>From disk…</source>
        <translation>Depuis le disque…</translation>
    </message>
</context>
<context>
    <name>MediaPlayer</name>
    <message>
        <source>Video</source>
        <translation>Vidéo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>MediaTools</name>
    <message>
        <source>Add media to the library…</source>
        <translation>Ajouter des médias à la bibliothèque…</translation>
    </message>
    <message>
        <source>Add media</source>
        <translation>Ajouter des médias</translation>
    </message>
    <message>
        <source>“{name}” is of another kind: {found}, where {wanted} is needed.</source>
        <translation>«&#xa0;{name}&#xa0;» est d’un autre genre&#xa0;: {found}, au lieu de {wanted}.</translation>
    </message>
    <message>
        <source>The package already holds these files.</source>
        <translation>Le paquet contient déjà ces fichiers.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n file(s)</source>
        <translation>
            <numerusform>Ajouter %n fichier</numerusform>
            <numerusform>Ajouter %n fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>The files could not be added.</source>
        <translation>Les fichiers n’ont pas pu être ajoutés.</translation>
    </message>
    <message>
        <source>Adding media</source>
        <translation>Ajout des médias</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be added.</source>
        <translation>
            <numerusform>%n fichier n’a pas pu être ajouté.</numerusform>
            <numerusform>%n fichiers n’ont pas pu être ajoutés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MediaView</name>
    <message>
        <source>Source of the web page</source>
        <translation>Source de la page web</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Le fichier est endommagé.</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Question précédente</translation>
    </message>
    <message>
        <source>Next unfinished question</source>
        <translation>Prochaine question inachevée</translation>
    </message>
    <message>
        <source>This is the last question. {keys} adds another.</source>
        <translation>C’est la dernière question. {keys} en ajoute une autre.</translation>
    </message>
    <message>
        <source>Every question has its text and its answer.</source>
        <translation>Chaque question a son texte et sa réponse.</translation>
    </message>
</context>
<context>
    <name>NewPackageDialog</name>
    <message>
        <source>New SIGame package</source>
        <translation>Nouveau paquet SIGame</translation>
    </message>
    <message>
        <source>No final</source>
        <translation>Pas de finale</translation>
    </message>
    <message>
        <source>Delete the template…</source>
        <translation>Supprimer le modèle…</translation>
    </message>
    <message>
        <source>Classic, or any size</source>
        <translation>Classique, ou de toute taille</translation>
    </message>
    <message>
        <source>Collection of themes</source>
        <translation>Collection de thèmes</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Auteur</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>&amp;Partir de</translation>
    </message>
    <message>
        <source>&amp;Rounds</source>
        <translation>&amp;Manches</translation>
    </message>
    <message>
        <source>&amp;Themes in a round</source>
        <translation>&amp;Thèmes par manche</translation>
    </message>
    <message>
        <source>&amp;Questions in a theme</source>
        <translation>&amp;Questions par thème</translation>
    </message>
    <message>
        <source>&amp;Lowest price</source>
        <translation>Prix le plus &amp;bas</translation>
    </message>
    <message>
        <source>Themes in the &amp;final</source>
        <translation>Thèmes de la &amp;finale</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the template “{name}”?</source>
        <translation>Supprimer le modèle «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>NodeClipboard</name>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
</context>
<context>
    <name>NodeCommands</name>
    <message>
        <source>Add question</source>
        <translation>Ajouter une question</translation>
    </message>
    <message>
        <source>Add theme</source>
        <translation>Ajouter un thème</translation>
    </message>
    <message>
        <source>Add round</source>
        <translation>Ajouter une manche</translation>
    </message>
    <message>
        <source>Add final round</source>
        <translation>Ajouter une finale</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>Case vide</translation>
    </message>
    <message>
        <source>Leave a gap in the table; what is written in the cell is kept</source>
        <translation>Laisser un trou dans le tableau&#xa0;; ce qui est écrit dans la case est conservé</translation>
    </message>
    <message>
        <source>Set prices…</source>
        <translation>Définir les prix…</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Trier</translation>
    </message>
    <message>
        <source>Sort questions by price, or themes by name</source>
        <translation>Trier les questions par prix, ou les thèmes par nom</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Automatic prices</source>
        <translation>Prix automatiques</translation>
    </message>
    <message>
        <source>A question that is moved or pasted takes the price of its new place</source>
        <translation>Une question déplacée ou collée prend le prix de sa nouvelle place</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Make the cell empty</source>
        <translation>Vider la case</translation>
    </message>
    <message>
        <source>Bring the question back</source>
        <translation>Rétablir la question</translation>
    </message>
</context>
<context>
    <name>OptionRow</name>
    <message>
        <source>Mark as the right option</source>
        <translation>Marquer comme le bon choix</translation>
    </message>
</context>
<context>
    <name>OptionsEditor</name>
    <message>
        <source>Add an option</source>
        <translation>Ajouter un choix</translation>
    </message>
    <message>
        <source>Option {label}</source>
        <translation>Choix {label}</translation>
    </message>
    <message>
        <source>Move, remove or change the option</source>
        <translation>Déplacer, retirer ou changer le choix</translation>
    </message>
    <message>
        <source>Use an image</source>
        <translation>Utiliser une image</translation>
    </message>
    <message>
        <source>Use an image…</source>
        <translation>Utiliser une image…</translation>
    </message>
    <message>
        <source>Use a text</source>
        <translation>Utiliser un texte</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Shuffle the options</source>
        <translation>Mélanger les choix</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>OutlineView</name>
    <message>
        <source>Rounds, themes and questions</source>
        <translation>Manches, thèmes et questions</translation>
    </message>
</context>
<context>
    <name>PackageCommands</name>
    <message>
        <source>Remove unused media</source>
        <translation>Retirer les médias inutilisés</translation>
    </message>
    <message>
        <source>Merge duplicate media</source>
        <translation>Fusionner les médias en double</translation>
    </message>
    <message>
        <source>Level the loudness of all clips</source>
        <translation>Égaliser le volume de tous les extraits</translation>
    </message>
    <message>
        <source>Convert what browsers cannot play</source>
        <translation>Convertir ce que les navigateurs ne lisent pas</translation>
    </message>
    <message>
        <source>Fit the limits…</source>
        <translation>Respecter les limites…</translation>
    </message>
    <message>
        <source>Shrink the largest files until the server takes the package</source>
        <translation>Réduire les plus gros fichiers jusqu’à ce que le serveur accepte le paquet</translation>
    </message>
    <message numerus="yes">
        <source>%n of these file(s) are in use. Remove them all the same?</source>
        <translation>
            <numerusform>%n de ces fichiers est utilisé. Les retirer quand même&#xa0;?</numerusform>
            <numerusform>%n de ces fichiers sont utilisés. Les retirer quand même&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>The questions that use them will be listed under Problems.</source>
        <translation>Les questions qui s’en servent figureront dans les problèmes.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n file(s)</source>
        <translation>
            <numerusform>Retirer %n fichier</numerusform>
            <numerusform>Retirer %n fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>Every file is in use.</source>
        <translation>Tous les fichiers sont utilisés.</translation>
    </message>
    <message>
        <source>The files could not be compared.</source>
        <translation>Les fichiers n’ont pas pu être comparés.</translation>
    </message>
    <message>
        <source>No two files are the same.</source>
        <translation>Il n’y a pas deux fichiers identiques.</translation>
    </message>
    <message>
        <source>Level loudness</source>
        <translation>Égaliser le volume</translation>
    </message>
    <message>
        <source>Convert for browsers</source>
        <translation>Convertir pour les navigateurs</translation>
    </message>
    <message>
        <source>Find the missing files</source>
        <translation>Chercher les fichiers manquants</translation>
    </message>
    <message>
        <source>The folder could not be searched.</source>
        <translation>Impossible de parcourir le dossier.</translation>
    </message>
    <message>
        <source>These files are not there, or are there twice.</source>
        <translation>Ces fichiers n’y sont pas, ou y sont en double.</translation>
    </message>
    <message>
        <source>Fit the limits</source>
        <translation>Respecter les limites</translation>
    </message>
    <message>
        <source>The package now takes {size} of {limit}.</source>
        <translation>Le paquet occupe maintenant {size} sur {limit}.</translation>
    </message>
    <message>
        <source>The package still takes {size}, which is over {limit}.</source>
        <translation>Le paquet occupe encore {size}, soit plus de {limit}.</translation>
    </message>
    <message>
        <source>Trim the longest clips, or remove some files.</source>
        <translation>Raccourcissez les plus longs extraits, ou retirez des fichiers.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n file(s), freeing {size}.</source>
        <translation>
            <numerusform>%n fichier retiré, soit {size} de moins.</numerusform>
            <numerusform>%n fichiers retirés, soit {size} de moins.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackageFileCommands</name>
    <message>
        <source>New package from the selection</source>
        <translation>Nouveau paquet à partir de la sélection</translation>
    </message>
    <message>
        <source>Attach another package…</source>
        <translation>Joindre un autre paquet…</translation>
    </message>
    <message>
        <source>Save as a template…</source>
        <translation>Enregistrer comme modèle…</translation>
    </message>
    <message>
        <source>Attach a package</source>
        <translation>Joindre un paquet</translation>
    </message>
    <message>
        <source>The package could not be attached.</source>
        <translation>Le paquet n’a pas pu être joint.</translation>
    </message>
    <message>
        <source>Only a part of the package could be read.</source>
        <translation>Seule une partie du paquet a pu être lue.</translation>
    </message>
    <message>
        <source>There is a template called “{name}”. Replace it?</source>
        <translation>Il existe déjà un modèle «&#xa0;{name}&#xa0;». Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>The template could not be saved.</source>
        <translation>Le modèle n’a pas pu être enregistré.</translation>
    </message>
    <message>
        <source>Saving the template</source>
        <translation>Enregistrement du modèle</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>Enregistrer comme modèle</translation>
    </message>
    <message>
        <source>New packages can now start from “{name}”.</source>
        <translation>Les nouveaux paquets peuvent désormais partir de «&#xa0;{name}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>PackageForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Ajouter une étiquette</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>From 1, the easiest, to 10</source>
        <translation>De 1, le plus facile, à 10</translation>
    </message>
    <message>
        <source>Age limit</source>
        <translation>Limite d’âge</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>dd.mm.yyyy</source>
        <translation>jj.mm.aaaa</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>A link or an e-mail address</source>
        <translation>Un lien ou une adresse électronique</translation>
    </message>
    <message>
        <source>Quality control</source>
        <translation>Contrôle qualité</translation>
    </message>
    <message>
        <source>Allows 150 MB on the server, but forbids links and large or unusual files</source>
        <translation>Autorise 150 Mo sur le serveur, mais interdit les liens et les fichiers gros ou inhabituels</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Middle name</source>
        <translation>2e prénom</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Pays</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Author records</source>
        <translation>Fiches d’auteurs</translation>
    </message>
    <message>
        <source>Source records</source>
        <translation>Fiches de sources</translation>
    </message>
</context>
<context>
    <name>PackageHost</name>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Annulé. Rien n’a changé.</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…et %n autre.</numerusform>
            <numerusform>…et %n autres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackagePreview</name>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>What to play</source>
        <translation>Quoi jouer</translation>
    </message>
    <message>
        <source>Play the selected question, its round or the whole package</source>
        <translation>Jouer la question choisie, sa manche ou tout le paquet</translation>
    </message>
    <message>
        <source>Set the players, their sums and who is out</source>
        <translation>Régler les joueurs, leurs sommes et les éliminés</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Joueurs…</translation>
    </message>
    <message>
        <source>Have bots play the package</source>
        <translation>Faire jouer le paquet par des robots</translation>
    </message>
    <message>
        <source>Have bots play with another seed</source>
        <translation>Faire jouer une autre partie par des robots</translation>
    </message>
    <message>
        <source>Let a bot decide</source>
        <translation>Laisser un robot décider</translation>
    </message>
    <message>
        <source>As SIGame will</source>
        <translation>Comme dans SIGame</translation>
    </message>
    <message>
        <source>Play as the official game will, and not as the scenarios say</source>
        <translation>Jouer comme le fera le jeu officiel, et non selon les scénarios</translation>
    </message>
    <message>
        <source>Walk through the questions</source>
        <translation>Parcourir les questions</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>This is the item being edited.</source>
        <translation>Voici l’élément que vous modifiez.</translation>
    </message>
    <message>
        <source>x,y or click the picture</source>
        <translation>x,y ou un clic sur l’image</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Un nombre entier</translation>
    </message>
</context>
<context>
    <name>PackageTab</name>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Médias</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
</context>
<context>
    <name>ParamRow</name>
    <message>
        <source>Source of “{title}”</source>
        <translation>Origine de «&#xa0;{title}&#xa0;»</translation>
    </message>
    <message>
        <source>A value written here, or one that each question fills in</source>
        <translation>Une valeur écrite ici, ou que chaque question fournit</translation>
    </message>
    <message>
        <source>Written here</source>
        <translation>Écrit ici</translation>
    </message>
    <message>
        <source>New parameter…</source>
        <translation>Nouveau paramètre…</translation>
    </message>
</context>
<context>
    <name>ParameterList</name>
    <message>
        <source>Parameters of the scenario</source>
        <translation>Paramètres du scénario</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>Ajouter un paramètre</translation>
    </message>
    <message>
        <source>Each question fills these in on its Question tab.</source>
        <translation>Chaque question les remplit dans son onglet Question.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Rename a parameter</source>
        <translation>Renommer un paramètre</translation>
    </message>
    <message>
        <source>Edit a parameter</source>
        <translation>Modifier un paramètre</translation>
    </message>
    <message>
        <source>Remove a parameter</source>
        <translation>Supprimer un paramètre</translation>
    </message>
</context>
<context>
    <name>ParameterRow</name>
    <message>
        <source>Label of the parameter</source>
        <translation>Libellé du paramètre</translation>
    </message>
    <message>
        <source>Kind of the parameter</source>
        <translation>Nature du paramètre</translation>
    </message>
    <message>
        <source>Remove the parameter</source>
        <translation>Supprimer le paramètre</translation>
    </message>
    <message>
        <source>Default value</source>
        <translation>Valeur par défaut</translation>
    </message>
    <message>
        <source>If a question leaves it empty:</source>
        <translation>Si une question le laisse vide&#xa0;:</translation>
    </message>
    <message>
        <source>A step uses this parameter.</source>
        <translation>Une étape utilise ce paramètre.</translation>
    </message>
    <message>
        <source>No default</source>
        <translation>Aucune valeur par défaut</translation>
    </message>
</context>
<context>
    <name>ParameterRows</name>
    <message>
        <source>This type does not use the parameter. Remove it</source>
        <translation>Ce type n’utilise pas ce paramètre. Le retirer</translation>
    </message>
    <message>
        <source>Accept another answer</source>
        <translation>Accepter une autre réponse</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>With the same seed, the bots play the same game.</source>
        <translation>Avec la même graine, les robots jouent la même partie.</translation>
    </message>
    <message>
        <source>Number of players:</source>
        <translation>Nombre de joueurs&#xa0;:</translation>
    </message>
    <message>
        <source>Bots’ seed:</source>
        <translation>Graine des robots&#xa0;:</translation>
    </message>
    <message>
        <source>Is out</source>
        <translation>Éliminé</translation>
    </message>
    <message>
        <source>Has the turn</source>
        <translation>A la main</translation>
    </message>
    <message>
        <source>Sum of {player}</source>
        <translation>Somme de {player}</translation>
    </message>
    <message>
        <source>For one question. A round is started by the poorest.</source>
        <translation>Pour une seule question. Une manche est ouverte par le plus pauvre.</translation>
    </message>
</context>
<context>
    <name>PointEditor</name>
    <message>
        <source>Click the right place</source>
        <translation>Cliquez au bon endroit</translation>
    </message>
    <message>
        <source>Add an image to the question, then click the right place on it.</source>
        <translation>Ajoutez une image à la question, puis cliquez au bon endroit.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Abscisse</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ordonnée</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
</context>
<context>
    <name>Preparer</name>
    <message>
        <source>The media could not be prepared.</source>
        <translation>Les médias n’ont pas pu être préparés.</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <translation>{name}&#xa0;: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be prepared.</source>
        <translation>
            <numerusform>%n fichier n’a pas pu être préparé.</numerusform>
            <numerusform>%n fichiers n’ont pas pu être préparés.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file needed a change.</source>
        <translation>Aucun fichier n’a eu besoin de changer.</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n file(s): {before} became {after}.</source>
        <translation>
            <numerusform>%n fichier modifié&#xa0;: de {before} à {after}.</numerusform>
            <numerusform>%n fichiers modifiés&#xa0;: de {before} à {after}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>SIGame stops here with an error.</source>
        <translation>SIGame s’arrête ici sur une erreur.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Step back to try another decision.</source>
        <translation>Reculez pour essayer une autre décision.</translation>
    </message>
    <message>
        <source>Expected: {text}</source>
        <translation>Réponse attendue&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Wrong: {text}</source>
        <translation>À refuser&#xa0;: {text}</translation>
    </message>
    <message>
        <source>For the host: {text}</source>
        <translation>Pour l’animateur&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Paused before step {number} of the scenario.</source>
        <translation>En pause avant l’étape {number} du scénario.</translation>
    </message>
    <message>
        <source>The game continues.</source>
        <translation>La partie continue.</translation>
    </message>
    <message>
        <source>Who presses the button?</source>
        <translation>Qui appuie sur le bouton&#xa0;?</translation>
    </message>
    <message>
        <source>What is the bid?</source>
        <translation>Quelle est l’enchère&#xa0;?</translation>
    </message>
    <message>
        <source>Equal sums. Who bids next?</source>
        <translation>Sommes égales. Qui enchérit ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Who is given the question?</source>
        <translation>À qui va la question&#xa0;?</translation>
    </message>
    <message>
        <source>What is the price?</source>
        <translation>Quel est le prix&#xa0;?</translation>
    </message>
    <message>
        <source>What are the hidden stakes?</source>
        <translation>Quelles sont les mises cachées&#xa0;?</translation>
    </message>
    <message>
        <source>Is the answer right?</source>
        <translation>La réponse est-elle juste&#xa0;?</translation>
    </message>
    <message>
        <source>What is the answer?</source>
        <translation>Quelle est la réponse&#xa0;?</translation>
    </message>
    <message>
        <source>Equal sums. Who starts the round?</source>
        <translation>Sommes égales. Qui ouvre la manche&#xa0;?</translation>
    </message>
    <message>
        <source>{player} picks a question on the board.</source>
        <translation>{player} choisit une question au tableau.</translation>
    </message>
    <message>
        <source>Equal sums. Who deletes next?</source>
        <translation>Sommes égales. Qui élimine ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>{player} deletes a theme from the list.</source>
        <translation>{player} élimine un thème de la liste.</translation>
    </message>
    <message>
        <source>What is the choice?</source>
        <translation>Quel est le choix&#xa0;?</translation>
    </message>
    <message>
        <source>Play on, or walk away?</source>
        <translation>Continuer ou s’arrêter&#xa0;?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Appuyer</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Enchérir</translation>
    </message>
    <message>
        <source>All in</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Bids next</source>
        <translation>Enchérit</translation>
    </message>
    <message>
        <source>Set the price</source>
        <translation>Fixer le prix</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Miser</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Commence</translation>
    </message>
    <message>
        <source>Deletes next</source>
        <translation>Élimine</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>S’arrêter</translation>
    </message>
    <message>
        <source>{player} presses.</source>
        <translation>{player} appuie.</translation>
    </message>
    <message>
        <source>{player} passes.</source>
        <translation>{player} passe.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>{player} bids {amount}.</source>
        <translation>{player} enchérit à {amount}.</translation>
    </message>
    <message>
        <source>{player} goes all in.</source>
        <translation>{player} fait tapis.</translation>
    </message>
    <message>
        <source>{player} plays for {amount}.</source>
        <translation>{player} joue pour {amount}.</translation>
    </message>
    <message>
        <source>{player} stakes {amount}.</source>
        <translation>{player} mise {amount}.</translation>
    </message>
    <message>
        <source>{player} answers “{text}”.</source>
        <translation>{player} répond «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>{player} chooses “{text}”.</source>
        <translation>{player} choisit «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>{player} plays on.</source>
        <translation>{player} continue.</translation>
    </message>
    <message>
        <source>The recorded decision is no longer legal here.</source>
        <translation>La décision enregistrée n’est plus permise ici.</translation>
    </message>
    <message>
        <source>{player} gains {amount}.</source>
        <translation>{player} gagne {amount}.</translation>
    </message>
    <message>
        <source>{player} is wrong, and loses {amount}.</source>
        <translation>{player} se trompe et perd {amount}.</translation>
    </message>
    <message>
        <source>{player} takes the turn.</source>
        <translation>{player} prend la main.</translation>
    </message>
    <message>
        <source>{player} can only open at {amount}.</source>
        <translation>{player} ne peut ouvrir qu’à {amount}.</translation>
    </message>
    <message>
        <source>{player} cannot beat that.</source>
        <translation>{player} ne peut pas surenchérir.</translation>
    </message>
    <message>
        <source>{player} gets the question.</source>
        <translation>{player} reçoit la question.</translation>
    </message>
    <message>
        <source>There is nobody to answer.</source>
        <translation>Il n’y a personne pour répondre.</translation>
    </message>
    <message>
        <source>The round “{text}” begins.</source>
        <translation>La manche «&#xa0;{text}&#xa0;» commence.</translation>
    </message>
    <message>
        <source>“{text}” is skipped: it has nothing to play, or nobody can play it.</source>
        <translation>«&#xa0;{text}&#xa0;» est sautée&#xa0;: il n’y a rien à jouer, ou personne pour jouer.</translation>
    </message>
    <message>
        <source>{player} walks away with {amount}.</source>
        <translation>{player} s’arrête avec {amount}.</translation>
    </message>
    <message>
        <source>Wrong options removed: {amount}.</source>
        <translation>Mauvais choix retirés&#xa0;: {amount}.</translation>
    </message>
    <message>
        <source>{player} is out of this question.</source>
        <translation>{player} est éliminé de cette question.</translation>
    </message>
    <message>
        <source>{player} is out of the game.</source>
        <translation>{player} est éliminé de la partie.</translation>
    </message>
    <message>
        <source>The scenario goes round without end, so the question is stopped.</source>
        <translation>Le scénario tourne sans fin&#xa0;; la question est donc arrêtée.</translation>
    </message>
    <message>
        <source>{player} is right.</source>
        <translation>{player} a raison.</translation>
    </message>
    <message>
        <source>{player} is wrong.</source>
        <translation>{player} se trompe.</translation>
    </message>
</context>
<context>
    <name>PricesDialog</name>
    <message>
        <source>Set prices</source>
        <translation>Définir les prix</translation>
    </message>
    <message>
        <source>For every theme of the round</source>
        <translation>Pour tous les thèmes de la manche</translation>
    </message>
    <message>
        <source>&amp;First price</source>
        <translation>&amp;Premier prix</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>Pa&amp;s</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Type the question, or drop a file here</source>
        <translation>Tapez la question, ou déposez un fichier ici</translation>
    </message>
    <message>
        <source>Accept another answer</source>
        <translation>Accepter une autre réponse</translation>
    </message>
    <message>
        <source>Enter goes on to the next question</source>
        <translation>Entrée passe à la question suivante</translation>
    </message>
    <message>
        <source>Add a wrong answer</source>
        <translation>Ajouter une mauvaise réponse</translation>
    </message>
    <message>
        <source>Shown after the answer, if not just the answer itself</source>
        <translation>À montrer à la fin, si ce n’est la seule réponse</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Répondre par</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>How long a player has to answer</source>
        <translation>Le temps dont un joueur dispose pour répondre</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révélation</translation>
    </message>
</context>
<context>
    <name>QuestionScreen</name>
    <message>
        <source>To come: {text}</source>
        <translation>À venir&#xa0;: {text}</translation>
    </message>
</context>
<context>
    <name>RangeField</name>
    <message>
        <source>From 0 to 0 means the round’s lowest or highest price.</source>
        <translation>De 0 à 0 désigne le prix le plus bas ou le plus haut de la manche.</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>step</source>
        <translation>pas</translation>
    </message>
    <message>
        <source>Lowest price</source>
        <translation>Prix le plus bas</translation>
    </message>
    <message>
        <source>Highest price</source>
        <translation>Prix le plus haut</translation>
    </message>
    <message>
        <source>Price step</source>
        <translation>Pas du prix</translation>
    </message>
</context>
<context>
    <name>RecordsField</name>
    <message>
        <source>Add a record</source>
        <translation>Ajouter une fiche</translation>
    </message>
    <message>
        <source>Remove the record</source>
        <translation>Retirer la fiche</translation>
    </message>
</context>
<context>
    <name>RoundForm</name>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Table: players pick questions</source>
        <translation>Tableau&#xa0;: on choisit les questions</translation>
    </message>
    <message>
        <source>Final: players delete themes</source>
        <translation>Finale&#xa0;: on élimine les thèmes</translation>
    </message>
</context>
<context>
    <name>RoundTabs</name>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
</context>
<context>
    <name>SIGame</name>
    <message>
        <source>SIGame package</source>
        <translation>Paquet SIGame</translation>
    </message>
    <message>
        <source>Write quiz packages and play their questions.</source>
        <translation>Écrivez des paquets de quiz et jouez leurs questions.</translation>
    </message>
    <message>
        <source>New SIGame package…</source>
        <translation>Nouveau paquet SIGame…</translation>
    </message>
    <message>
        <source>Quiz in English</source>
        <translation>Quiz en anglais</translation>
    </message>
    <message>
        <source>Quiz in Russian</source>
        <translation>Quiz en russe</translation>
    </message>
    <message>
        <source>Find in a folder of packages…</source>
        <translation>Rechercher dans un dossier de paquets…</translation>
    </message>
    <message>
        <source>Questions as text</source>
        <translation>Questions en texte</translation>
    </message>
    <message>
        <source>Table of questions</source>
        <translation>Tableau de questions</translation>
    </message>
    <message>
        <source>Default ({type})</source>
        <translation>Par défaut ({type})</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Theme {number}</source>
        <translation>Thème {number}</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>Case vide</translation>
    </message>
    <message>
        <source>Not written yet</source>
        <translation>Pas encore écrite</translation>
    </message>
    <message>
        <source>Half written</source>
        <translation>À moitié écrite</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Remplie</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Point on the image</source>
        <translation>Point sur l’image</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>SIGame scenarios</source>
        <translation>Scénarios SIGame</translation>
    </message>
    <message>
        <source>On the button</source>
        <translation>Au bouton</translation>
    </message>
    <message>
        <source>The chooser</source>
        <translation>Qui a la main</translation>
    </message>
    <message>
        <source>The chooser’s pick</source>
        <translation>Le joueur qu’il désigne</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>By stakes</source>
        <translation>Selon les mises</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>Un autre joueur</translation>
    </message>
    <message>
        <source>Any player, the chooser too</source>
        <translation>Tout joueur, soi compris</translation>
    </message>
    <message>
        <source>The highest bidder</source>
        <translation>Le plus offrant</translation>
    </message>
    <message>
        <source>All with a positive sum</source>
        <translation>Tous ceux à somme positive</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvertes</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Cachées</translation>
    </message>
    <message>
        <source>Directly, of all in A</source>
        <translation>Directement, à tout A</translation>
    </message>
    <message>
        <source>Doubled</source>
        <translation>Doublé</translation>
    </message>
    <message>
        <source>Picked from a choice</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>No penalty</source>
        <translation>Sans pénalité</translation>
    </message>
    <message>
        <source>Penalty as before</source>
        <translation>Pénalité inchangée</translation>
    </message>
    <message>
        <source>Show the right answer</source>
        <translation>Montrer la bonne réponse</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Un texte</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un nombre</translation>
    </message>
    <message>
        <source>A point on the picture</source>
        <translation>Un point sur l’image</translation>
    </message>
    <message>
        <source>Judged by a web page</source>
        <translation>Jugée par une page web</translation>
    </message>
    <message>
        <source>The next in turn</source>
        <translation>Le suivant, à tour de rôle</translation>
    </message>
    <message>
        <source>By a formula</source>
        <translation>Par une formule</translation>
    </message>
    <message>
        <source>All who have not been wrong</source>
        <translation>Tous ceux qui ne se sont pas trompés</translation>
    </message>
    <message>
        <source>The nearest that is not over</source>
        <translation>Le plus proche sans dépasser</translation>
    </message>
    <message>
        <source>Lose S−</source>
        <translation>Perdent S−</translation>
    </message>
    <message>
        <source>Who was just wrong</source>
        <translation>Qui vient de se tromper</translation>
    </message>
    <message>
        <source>All of A</source>
        <translation>Tous ceux de A</translation>
    </message>
    <message>
        <source>The poorest</source>
        <translation>Le plus pauvre</translation>
    </message>
    <message>
        <source>For this question</source>
        <translation>Pour cette question</translation>
    </message>
    <message>
        <source>For the rest of the game</source>
        <translation>Pour le reste de la partie</translation>
    </message>
    <message>
        <source>The same as S+</source>
        <translation>Comme S+</translation>
    </message>
    <message>
        <source>Show nothing</source>
        <translation>Ne rien montrer</translation>
    </message>
    <message>
        <source>Who is still in P</source>
        <translation>Ceux qui restent dans P</translation>
    </message>
    <message>
        <source>The nearest</source>
        <translation>Le plus proche</translation>
    </message>
    <message>
        <source>Lose nothing</source>
        <translation>Ne perdent rien</translation>
    </message>
    <message>
        <source>The question’s answer</source>
        <translation>La réponse de la question</translation>
    </message>
    <message>
        <source>The game’s default</source>
        <translation>Celle du jeu</translation>
    </message>
    <message>
        <source>All but one</source>
        <translation>Tous sauf un</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>Un point</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Réglage</translation>
    </message>
    <message>
        <source>For example: 2N / 3. N is the question’s price; stake, sum and won are each player’s own.</source>
        <translation>Par exemple&#xa0;: 2N / 3. N est le prix de la question&#xa0;; «&#xa0;mise&#xa0;», «&#xa0;somme&#xa0;» et «&#xa0;gain&#xa0;» sont propres à chaque joueur.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Non défini</translation>
    </message>
</context>
<context>
    <name>ScenarioBar</name>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Give the question a built-in type or a named scenario</source>
        <translation>Donner à la question un type intégré ou un scénario nommé</translation>
    </message>
    <message>
        <source>A name makes the scenario a type that other questions can use</source>
        <translation>Un nom fait du scénario un type que d’autres questions peuvent utiliser</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Nommer…</translation>
    </message>
    <message>
        <source>Save and exchange scenarios</source>
        <translation>Enregistrer et échanger des scénarios</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>What each question of this scenario fills in</source>
        <translation>Ce que remplit chaque question de ce scénario</translation>
    </message>
    <message numerus="yes">
        <source>“{name}”, used by %n question(s)</source>
        <translation>
            <numerusform>«&#xa0;{name}&#xa0;», utilisé par %n question</numerusform>
            <numerusform>«&#xa0;{name}&#xa0;», utilisé par %n questions</numerusform>
        </translation>
    </message>
    <message>
        <source>An edit here changes every question of this scenario.</source>
        <translation>Une modification ici change toutes les questions de ce scénario.</translation>
    </message>
    <message>
        <source>This question’s own steps</source>
        <translation>Étapes propres à cette question</translation>
    </message>
    <message>
        <source>Name them to use them again.</source>
        <translation>Nommez-les pour les réutiliser.</translation>
    </message>
    <message>
        <source>Built-in type: {name}</source>
        <translation>Type intégré&#xa0;: {name}</translation>
    </message>
    <message>
        <source>An edit here gives this question its own copy of the steps.</source>
        <translation>Une modification ici donne à la question sa propre copie des étapes.</translation>
    </message>
    <message>
        <source>Unknown type: {name}</source>
        <translation>Type inconnu&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>SIGame plays it the same.</source>
        <translation>SIGame la joue de même.</translation>
    </message>
    <message>
        <source>SIGame cannot play it.</source>
        <translation>SIGame ne peut pas la jouer.</translation>
    </message>
    <message>
        <source>SIGame plays it as “{type}”.</source>
        <translation>SIGame la joue comme «&#xa0;{type}&#xa0;».</translation>
    </message>
    <message>
        <source>SIGame plays it otherwise.</source>
        <translation>SIGame la joue autrement.</translation>
    </message>
    <message>
        <source>Save as a script</source>
        <translation>Enregistrer comme script</translation>
    </message>
    <message>
        <source>Save these steps as a script?</source>
        <translation>Enregistrer ces étapes comme script&#xa0;?</translation>
    </message>
    <message>
        <source>SIGame will then play those that it knows. But a save in SIQuester will cut off the rest of the package, and the web editor will drop the script.</source>
        <translation>SIGame jouera alors celles qu’il connaît. Mais un enregistrement dans SIQuester coupera la suite du paquet, et l’éditeur web supprimera le script.</translation>
    </message>
    <message>
        <source>Of this package</source>
        <translation>De ce paquet</translation>
    </message>
    <message>
        <source>Other contests</source>
        <translation>Autres jeux</translation>
    </message>
    <message>
        <source>Saved scenarios</source>
        <translation>Scénarios enregistrés</translation>
    </message>
    <message>
        <source>Save for other packages</source>
        <translation>Enregistrer pour d’autres paquets</translation>
    </message>
    <message>
        <source>Delete a saved scenario</source>
        <translation>Supprimer un scénario enregistré</translation>
    </message>
    <message>
        <source>Saved. Every package now offers it under “Start from”.</source>
        <translation>Enregistré. Chaque paquet le propose désormais sous «&#xa0;Partir de&#xa0;».</translation>
    </message>
    <message>
        <source>Replace the saved scenarios of the same names?</source>
        <translation>Remplacer les scénarios enregistrés de même nom&#xa0;?</translation>
    </message>
    <message>
        <source>Delete the scenario “{name}”?</source>
        <translation>Supprimer le scénario «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Export to a file…</source>
        <translation>Exporter vers un fichier…</translation>
    </message>
    <message>
        <source>Detach this question from the scenario</source>
        <translation>Détacher cette question du scénario</translation>
    </message>
    <message>
        <source>Import from a file…</source>
        <translation>Importer d’un fichier…</translation>
    </message>
    <message>
        <source>Change the scenario</source>
        <translation>Changer de scénario</translation>
    </message>
    <message>
        <source>This package has other steps under the name “{name}”.</source>
        <translation>Ce paquet a d’autres étapes sous le nom «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Use the package’s</source>
        <translation>Prendre celles du paquet</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Les remplacer</translation>
    </message>
    <message>
        <source>Name the scenario</source>
        <translation>Nommer le scénario</translation>
    </message>
    <message>
        <source>There already is a type named “{name}”.</source>
        <translation>Il existe déjà un type «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Detach from the scenario</source>
        <translation>Détacher du scénario</translation>
    </message>
    <message>
        <source>Export the scenario</source>
        <translation>Exporter le scénario</translation>
    </message>
    <message>
        <source>Exported to {file}.</source>
        <translation>Exporté vers {file}.</translation>
    </message>
    <message>
        <source>Import scenarios</source>
        <translation>Importer des scénarios</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s) added under “Start from”.</source>
        <translation>
            <numerusform>%n scénario ajouté sous «&#xa0;Partir de&#xa0;».</numerusform>
            <numerusform>%n scénarios ajoutés sous «&#xa0;Partir de&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Packages that use it keep their own copy.</source>
        <translation>Les paquets qui s’en servent gardent leur propre copie.</translation>
    </message>
    <message>
        <source>The media files that its steps name stay in this package.</source>
        <translation>Les fichiers que citent ses étapes restent dans ce paquet.</translation>
    </message>
</context>
<context>
    <name>ScenarioEditor</name>
    <message>
        <source>Select a question to see its scenario.</source>
        <translation>Sélectionnez une question pour voir son scénario.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Duplicate the step</source>
        <translation>Dupliquer l’étape</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Monter l’étape</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Descendre l’étape</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Retirer l’étape</translation>
    </message>
    <message>
        <source>Break before the step</source>
        <translation>S’arrêter avant l’étape</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>Retirer une étape</translation>
    </message>
    <message>
        <source>Move a step</source>
        <translation>Déplacer une étape</translation>
    </message>
    <message>
        <source>Edit a step</source>
        <translation>Modifier une étape</translation>
    </message>
    <message>
        <source>New parameter</source>
        <translation>Nouveau paramètre</translation>
    </message>
    <message>
        <source>Edit a transition</source>
        <translation>Modifier une transition</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>★ has the turn. P may answer. A must answer.</source>
        <translation>★ a la main. P peut répondre. A doit répondre.</translation>
    </message>
    <message>
        <source>out</source>
        <comment>an eliminated player</comment>
        <translation>éliminé</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>Find next</source>
        <translation>Occurrence suivante</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Occurrence précédente</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Rechercher…</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>Re&amp;mplacer…</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) replaced.</source>
        <translation>
            <numerusform>%n occurrence remplacée.</numerusform>
            <numerusform>%n occurrences remplacées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Occurrences</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n occurrence</numerusform>
            <numerusform>%n occurrences</numerusform>
        </translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucune occurrence</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} sur {total}</translation>
    </message>
</context>
<context>
    <name>SetsLine</name>
    <message>
        <source>P: who may answer. A: who must answer. S+ and S−: what a right answer gains and a wrong one costs.</source>
        <translation>P&#xa0;: qui peut répondre. A&#xa0;: qui doit répondre. S+ et S−&#xa0;: ce que rapporte une bonne réponse et ce que coûte une mauvaise.</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Host a game</source>
        <translation>Animer une partie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>&amp;Joueurs&#xa0;:</translation>
    </message>
    <message>
        <source>Button of {player}</source>
        <translation>Bouton de {player}</translation>
    </message>
    <message>
        <source>Click, then press the key that will be this player&apos;s button</source>
        <translation>Cliquez, puis appuyez sur la touche qui servira de bouton à ce joueur</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Dans l’ordre</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>À tour de rôle</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Mode&#xa0;:</translation>
    </message>
    <message>
        <source>False starts</source>
        <translation>Faux départs</translation>
    </message>
    <message>
        <source>Appeals</source>
        <translation>Appels</translation>
    </message>
    <message>
        <source>The showman advances by hand</source>
        <translation>L’animateur avance à la main</translation>
    </message>
    <message>
        <source>To choose or bid:</source>
        <translation>Pour choisir ou miser&#xa0;:</translation>
    </message>
    <message>
        <source>To press:</source>
        <translation>Pour appuyer&#xa0;:</translation>
    </message>
    <message>
        <source>To answer:</source>
        <translation>Pour répondre&#xa0;:</translation>
    </message>
    <message>
        <source>To write an answer:</source>
        <translation>Pour écrire une réponse&#xa0;:</translation>
    </message>
    <message>
        <source>For a round:</source>
        <translation>Pour une manche&#xa0;:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Each player needs a button of their own.</source>
        <translation>Il faut à chaque joueur son propre bouton.</translation>
    </message>
    <message>
        <source>The key “{key}” is the showman&apos;s.</source>
        <translation>La touche «&#xa0;{key}&#xa0;» est celle de l’animateur.</translation>
    </message>
</context>
<context>
    <name>SizeGauge</name>
    <message>
        <source>Package size</source>
        <translation>Taille du paquet</translation>
    </message>
    <message>
        <source>{size} of {limit}</source>
        <translation>{size} sur {limit}</translation>
    </message>
    <message>
        <source>The package is {size} over the server&apos;s limit.</source>
        <translation>Le paquet dépasse de {size} la limite du serveur.</translation>
    </message>
    <message>
        <source>The server takes {size} more.</source>
        <translation>Le serveur accepte encore {size}.</translation>
    </message>
</context>
<context>
    <name>SourceEditor</name>
    <message>
        <source>Source text</source>
        <translation>Texte source</translation>
    </message>
    <message>
        <source>More of the line above</source>
        <translation>Suite de la ligne précédente</translation>
    </message>
    <message>
        <source>This line is</source>
        <translation>Cette ligne est</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Packed files</source>
        <translation>Fichiers du paquet</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Points on offer</source>
        <translation>Points en jeu</translation>
    </message>
    <message>
        <source>Without an author</source>
        <translation>Sans auteur</translation>
    </message>
    <message>
        <source>Without a source</source>
        <translation>Sans source</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Répondre par</translation>
    </message>
    <message>
        <source>Questions with</source>
        <translation>Questions avec</translation>
    </message>
</context>
<context>
    <name>StepForm</name>
    <message>
        <source>Parameters of the step</source>
        <translation>Paramètres de l’étape</translation>
    </message>
    <message>
        <source>Where the question goes on</source>
        <translation>Où la question continue</translation>
    </message>
    <message>
        <source>There are no steps. Add one, or start from a type.</source>
        <translation>Il n’y a pas d’étape. Ajoutez-en une, ou partez d’un type.</translation>
    </message>
    <message>
        <source>To the next step</source>
        <translation>À l’étape suivante</translation>
    </message>
    <message>
        <source>End the question</source>
        <translation>Terminer la question</translation>
    </message>
</context>
<context>
    <name>TextDelegate</name>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>For the host</source>
        <translation>Pour l’animateur</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Code source</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>All the package’s text</source>
        <translation>Tout le texte du paquet</translation>
    </message>
    <message>
        <source>The package has no text yet.</source>
        <translation>Le paquet n’a pas encore de texte.</translation>
    </message>
</context>
<context>
    <name>TextsModel</name>
    <message>
        <source>Edit the text</source>
        <translation>Modifier le texte</translation>
    </message>
</context>
<context>
    <name>ThemeForm</name>
    <message>
        <source>Enter goes on to the first question</source>
        <translation>Entrée passe à la première question</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
</context>
<context>
    <name>TrimDialog</name>
    <message>
        <source>Trim “{name}”</source>
        <translation>Découper «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Level the loudness</source>
        <translation>É&amp;galiser le volume</translation>
    </message>
    <message>
        <source>&amp;Fade the sound in and out</source>
        <translation>&amp;Fondu du son au début et à la fin</translation>
    </message>
    <message>
        <source>&amp;Keep within {size}, as quality control asks</source>
        <translation>&amp;Tenir dans {size}, comme l’exige le contrôle qualité</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Telle quelle</translation>
    </message>
    <message>
        <source>The picture and the sound</source>
        <translation>L’image et le son</translation>
    </message>
    <message>
        <source>Only the frame at the start</source>
        <translation>Seulement l’image du début</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>&amp;Start:</source>
        <translation>&amp;Début&#xa0;:</translation>
    </message>
    <message>
        <source>Start at the player&apos;s position</source>
        <translation>Commencer à la position du lecteur</translation>
    </message>
    <message>
        <source>&amp;End:</source>
        <translation>&amp;Fin&#xa0;:</translation>
    </message>
    <message>
        <source>End at the player&apos;s position</source>
        <translation>Finir à la position du lecteur</translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation>&amp;Image&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Take:</source>
        <translation>&amp;Prendre&#xa0;:</translation>
    </message>
    <message>
        <source>Play the pa&amp;rt</source>
        <translation>&amp;Lire l’extrait</translation>
    </message>
    <message>
        <source>Only the sound</source>
        <translation>Seulement le son</translation>
    </message>
</context>
<context>
    <name>ValueField</name>
    <message>
        <source>Accept another answer</source>
        <translation>Accepter une autre réponse</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Part to keep</source>
        <translation>Partie à garder</translation>
    </message>
    <message>
        <source>Drag the ends of the part to keep</source>
        <translation>Faites glisser les bords de la partie à garder</translation>
    </message>
</context>
<context>
    <name>WritingCommands</name>
    <message>
        <source>Question type</source>
        <translation>Type de question</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Move brackets to the comment</source>
        <translation>Passer les parenthèses en commentaire</translation>
    </message>
    <message>
        <source>Accept “A and B” in both orders</source>
        <translation>Accepter «&#xa0;A et B&#xa0;» dans les deux ordres</translation>
    </message>
    <message>
        <source>Take the answer from the file name</source>
        <translation>Prendre la réponse du nom du fichier</translation>
    </message>
    <message>
        <source>Typographic quotes and dashes</source>
        <translation>Guillemets et tirets typographiques</translation>
    </message>
    <message>
        <source>In the selection</source>
        <translation>Dans la sélection</translation>
    </message>
    <message>
        <source>In the whole package</source>
        <translation>Dans tout le paquet</translation>
    </message>
    <message>
        <source>Change the question type</source>
        <translation>Changer le type de question</translation>
    </message>
</context>
<context>
    <name>_FileChip</name>
    <message>
        <source>Show or play the file</source>
        <translation>Afficher ou lire le fichier</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>le fichier manque</translation>
    </message>
</context>
<context>
    <name>_Margin</name>
    <message>
        <source>Click to say what this line is</source>
        <translation>Cliquez pour indiquer le rôle de cette ligne</translation>
    </message>
</context>
<context>
    <name>exchange</name>
    <message>
        <source>The file&apos;s name must end in one of {suffixes}.</source>
        <translation>Le nom du fichier doit finir par l’un de ces suffixes&#xa0;: {suffixes}.</translation>
    </message>
    <message>
        <source>This is not a readable XLSX workbook ({cause}). Save it as XLSX or CSV.</source>
        <translation>Ce n’est pas un classeur XLSX lisible ({cause}). Enregistrez-le en XLSX ou en CSV.</translation>
    </message>
    <message>
        <source>This workbook is in the old XLS format, or has a password. Save it as plain XLSX.</source>
        <translation>Ce classeur est à l’ancien format XLS, ou a un mot de passe. Enregistrez-le en XLSX ordinaire.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of {limit} rows or lines.</source>
        <translation>Le fichier dépasse la limite de {limit} lignes.</translation>
    </message>
    <message>
        <source>No row names the columns. They are round, theme, price, question and answer, in English, Russian or French.</source>
        <translation>Aucune ligne ne nomme les colonnes. Ce sont manche, thème, prix, question et réponse, en français, en anglais ou en russe.</translation>
    </message>
    <message>
        <source>The table has no column named “{name}”.</source>
        <translation>Le tableau n’a pas de colonne «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” name the same column. Rename one.</source>
        <translation>«&#xa0;{first}&#xa0;» et «&#xa0;{second}&#xa0;» désignent la même colonne. Renommez l’une des deux.</translation>
    </message>
    <message>
        <source>There are no questions. A text needs lines such as “Theme: Birds”, “10. Who…?” and “Answer: …”; a table needs rows under its header.</source>
        <translation>Il n’y a pas de question. Un texte demande des lignes comme «&#xa0;Thème&#xa0;: Oiseaux&#xa0;», «&#xa0;10. Qui…&#xa0;?&#xa0;» et «&#xa0;Réponse&#xa0;: …&#xa0;»&#xa0;; un tableau, des lignes sous son en-tête.</translation>
    </message>
    <message>
        <source>“{text}” is beyond the last column. Put quotes around a cell that holds the separator.</source>
        <translation>«&#xa0;{text}&#xa0;» dépasse la dernière colonne. Mettez entre guillemets une cellule qui contient le séparateur.</translation>
    </message>
    <message>
        <source>The quote that opens {text} is never closed.</source>
        <translation>Le guillemet qui ouvre {text} n’est jamais fermé.</translation>
    </message>
    <message>
        <source>The price “{text}” is not a whole number.</source>
        <translation>Le prix «&#xa0;{text}&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>The price “{text}” is more than the game can hold.</source>
        <translation>Le prix «&#xa0;{text}&#xa0;» est trop grand pour le jeu.</translation>
    </message>
    <message>
        <source>“{text}” is neither a price nor a range such as 100-500/100.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est ni un prix ni une plage comme 100-500/100.</translation>
    </message>
    <message>
        <source>The details cannot be read ({cause}). Fix or clear them.</source>
        <translation>Les détails sont illisibles ({cause}). Corrigez-les ou effacez-les.</translation>
    </message>
    <message>
        <source>The question has no “Answer:” line.</source>
        <translation>La question n’a pas de ligne «&#xa0;Réponse&#xa0;:&#xa0;».</translation>
    </message>
    <message>
        <source>“{text}” belongs to no question. Begin each with its price, as in “10.”.</source>
        <translation>«&#xa0;{text}&#xa0;» n’appartient à aucune question. Commencez chacune par son prix, comme «&#xa0;10.&#xa0;».</translation>
    </message>
    <message>
        <source>A cell is longer than the {limit} characters that XLSX holds. Export as CSV.</source>
        <translation>Une cellule dépasse les {limit} caractères que permet XLSX. Exportez en CSV.</translation>
    </message>
    <message>
        <source>The column “{name}” is unknown, and left out.</source>
        <translation>La colonne «&#xa0;{name}&#xa0;» est inconnue, et ignorée.</translation>
    </message>
    <message>
        <source>No row names the columns, so they were guessed. Check them.</source>
        <translation>Aucune ligne ne nomme les colonnes&#xa0;: elles ont été devinées. Vérifiez-les.</translation>
    </message>
    <message>
        <source>This is not a readable Word document ({cause}).</source>
        <translation>Ce document Word est illisible ({cause}).</translation>
    </message>
    <message>
        <source>This is not a package in YAML ({cause}).</source>
        <translation>Ce n’est pas un paquet au format YAML ({cause}).</translation>
    </message>
    <message>
        <source>The key “{name}” is unknown, and left out.</source>
        <translation>La clé «&#xa0;{name}&#xa0;» est inconnue et ignorée.</translation>
    </message>
    <message>
        <source>The sheet “{name}” is hidden or has no header, and is left out.</source>
        <translation>La feuille «&#xa0;{name}&#xa0;» est masquée ou sans en-tête, et ignorée.</translation>
    </message>
    <message>
        <source>“{text}” is not a question, and is left out.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une question, et est ignoré.</translation>
    </message>
    <message>
        <source>“{text}” has no label, so it became a comment.</source>
        <translation>«&#xa0;{text}&#xa0;» n’a pas d’intitulé, et devient un commentaire.</translation>
    </message>
    <message>
        <source>This is a second answer to one question. Is a price missing?</source>
        <translation>C’est une seconde réponse à la même question. Manque-t-il un prix&#xa0;?</translation>
    </message>
    <message>
        <source>No theme is named before this question.</source>
        <translation>Aucun thème n’est nommé avant cette question.</translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation>La question est vide.</translation>
    </message>
    <message>
        <source>The answer is empty.</source>
        <translation>La réponse est vide.</translation>
    </message>
    <message>
        <source>The price is empty, so it became {price}.</source>
        <translation>Le prix est vide&#xa0;; il devient {price}.</translation>
    </message>
    <message>
        <source>The price “{text}” was read as {price}.</source>
        <translation>Le prix «&#xa0;{text}&#xa0;» a été lu comme {price}.</translation>
    </message>
    <message>
        <source>“{name}” is not a built-in question type.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un type de question intégré.</translation>
    </message>
    <message>
        <source>The answer “{text}” is none of the options.</source>
        <translation>La réponse «&#xa0;{text}&#xa0;» ne figure pas parmi les choix.</translation>
    </message>
    <message>
        <source>The spreadsheet holds “{text}” as a date. Is that what was typed?</source>
        <translation>Le tableur enregistre «&#xa0;{text}&#xa0;» comme une date. Est-ce bien ce qui a été tapé&#xa0;?</translation>
    </message>
    <message>
        <source>“{text}” is a formula with no result, so it was taken as text.</source>
        <translation>«&#xa0;{text}&#xa0;» est une formule sans résultat, prise comme texte.</translation>
    </message>
    <message>
        <source>There is no “{name}” in this file&apos;s folder or below it.</source>
        <translation>Il n’y a pas de «&#xa0;{name}&#xa0;» dans le dossier de ce fichier ni en dessous.</translation>
    </message>
    <message>
        <source>“{name}” is left out. {cause}</source>
        <translation>«&#xa0;{name}&#xa0;» est ignoré. {cause}</translation>
    </message>
    <message>
        <source>row {row}</source>
        <translation>ligne {row}</translation>
    </message>
    <message>
        <source>{sheet}, row {row}</source>
        <translation>{sheet}, ligne {row}</translation>
    </message>
</context>
<context>
    <name>media</name>
    <message>
        <source>This is not an image, a sound, a video or a web page.</source>
        <translation>Ce n’est ni une image, ni un son, ni une vidéo, ni une page web.</translation>
    </message>
    <message>
        <source>The file is damaged or in an unknown format ({cause}).</source>
        <translation>Le fichier est endommagé ou d’un format inconnu ({cause}).</translation>
    </message>
    <message>
        <source>The clip has a track that cannot be decoded.</source>
        <translation>Le clip contient une piste impossible à décoder.</translation>
    </message>
    <message>
        <source>Triptych cannot convert {format}. Save the image as PNG or JPEG.</source>
        <translation>Triptych ne sait pas convertir {format}. Enregistrez l’image en PNG ou en JPEG.</translation>
    </message>
    <message>
        <source>Cannot use the file: {cause}.</source>
        <translation>Impossible d’utiliser le fichier&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The image is larger than the limit of {megapixels} megapixels.</source>
        <translation>L’image dépasse la limite de {megapixels} mégapixels.</translation>
    </message>
    <message>
        <source>There is no sound or picture in this part.</source>
        <translation>Il n’y a ni son ni image dans cette partie.</translation>
    </message>
    <message>
        <source>It cannot be made as small as {kilobytes} KB. Trim or replace it.</source>
        <translation>Impossible de le réduire à {kilobytes} Ko. Raccourcissez-le ou remplacez-le.</translation>
    </message>
    <message>
        <source>“{name}” cannot be the name of a file. Try “{suggestion}”.</source>
        <translation>«&#xa0;{name}&#xa0;» ne peut pas être un nom de fichier. Essayez «&#xa0;{suggestion}&#xa0;».</translation>
    </message>
    <message>
        <source>Another file is already named “{name}”.</source>
        <translation>Un autre fichier s’appelle déjà «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short.</source>
        <translation>{name} est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>Many players’ browsers cannot play {name}, which is {format}.</source>
        <translation>Beaucoup de navigateurs ne liront pas {name} ({format}).</translation>
    </message>
    <message>
        <source>{name} is an HDR video, and will look washed out on many screens.</source>
        <translation>{name} est une vidéo HDR, qui paraîtra délavée sur bien des écrans.</translation>
    </message>
    <message>
        <source>Convert for browsers</source>
        <translation>Convertir pour les navigateurs</translation>
    </message>
</context>
<context>
    <name>sigame</name>
    <message>
        <source>The scenario “{name}” has other steps in {other}.</source>
        <translation>Le scénario «&#xa0;{name}&#xa0;» a d’autres étapes ici&#xa0;: {other}.</translation>
    </message>
    <message>
        <source>The same question, or nearly, is in {other}.</source>
        <translation>La même question, ou presque, figure ici&#xa0;: {other}.</translation>
    </message>
    <message>
        <source>A package cannot hold the character {code}; it is saved as “�”.</source>
        <translation>Un paquet ne peut pas contenir le caractère {code}&#xa0;; il est enregistré comme «&#xa0;�&#xa0;».</translation>
    </message>
    <message>
        <source>The package has no file {name}.</source>
        <translation>Le paquet n’a pas de fichier {name}.</translation>
    </message>
    <message>
        <source>No question uses {name}.</source>
        <translation>Aucune question n’utilise {name}.</translation>
    </message>
    <message>
        <source>“{link}” is not in the package; quality control forbids links.</source>
        <translation>«&#xa0;{link}&#xa0;» n’est pas dans le paquet&#xa0;; le contrôle qualité interdit les liens.</translation>
    </message>
    <message>
        <source>“{link}” is neither a packed file nor a full link, so the game shows an error.</source>
        <translation>«&#xa0;{link}&#xa0;» n’est ni un fichier du paquet ni un lien complet&#xa0;: le jeu affiche une erreur.</translation>
    </message>
    <message>
        <source>{name} is {size} MB; quality control allows {limit} MB.</source>
        <translation>{name} fait {size} Mo&#xa0;; le contrôle qualité autorise {limit} Mo.</translation>
    </message>
    <message>
        <source>{name} is not of a kind that quality control allows: {allowed}.</source>
        <translation>{name} n’est pas d’un format admis par le contrôle qualité&#xa0;: {allowed}.</translation>
    </message>
    <message>
        <source>The package is about {size} MB; the server takes {limit} MB.</source>
        <translation>Le paquet fait environ {size} Mo&#xa0;; le serveur accepte {limit} Mo.</translation>
    </message>
    <message>
        <source>The package unpacks to {size} MB; the server takes {limit} MB.</source>
        <translation>Décompressé, le paquet fait {size} Mo&#xa0;; le serveur accepte {limit} Mo.</translation>
    </message>
    <message>
        <source>Use {name}</source>
        <translation>Utiliser {name}</translation>
    </message>
    <message>
        <source>Remove the file from the package</source>
        <translation>Retirer le fichier du paquet</translation>
    </message>
    <message>
        <source>Fit the limits…</source>
        <translation>Respecter les limites…</translation>
    </message>
    <message>
        <source>Find the missing files in a folder…</source>
        <translation>Chercher les fichiers manquants dans un dossier…</translation>
    </message>
    <message>
        <source>The question is not written yet.</source>
        <translation>La question n’est pas encore écrite.</translation>
    </message>
    <message>
        <source>The question has no text or media.</source>
        <translation>La question n’a ni texte ni média.</translation>
    </message>
    <message>
        <source>The question has no right answer.</source>
        <translation>La question n’a pas de bonne réponse.</translation>
    </message>
    <message>
        <source>The question&apos;s own text gives away the answer “{answer}”.</source>
        <translation>Le texte de la question trahit la réponse «&#xa0;{answer}&#xa0;».</translation>
    </message>
    <message>
        <source>The type “{name}” has no scenario, so the game skips the question.</source>
        <translation>Le type «&#xa0;{name}&#xa0;» n’a pas de scénario&#xa0;: le jeu saute la question.</translation>
    </message>
    <message>
        <source>The game cannot play for the price {price}.</source>
        <translation>Le jeu ne peut pas jouer pour le prix {price}.</translation>
    </message>
    <message>
        <source>The game plays the prices {written} as {played}.</source>
        <translation>Le jeu joue les prix {written} comme {played}.</translation>
    </message>
    <message>
        <source>Steps of {step} from {minimum} do not arrive at {maximum}.</source>
        <translation>Des pas de {step} depuis {minimum} n’arrivent pas à {maximum}.</translation>
    </message>
    <message>
        <source>With fewer than two options, the answer is taken as a text.</source>
        <translation>Avec moins de deux choix, la réponse est prise comme un texte.</translation>
    </message>
    <message>
        <source>Option {label} is blank.</source>
        <translation>Le choix {label} est vide.</translation>
    </message>
    <message>
        <source>Nobody can answer rightly: “{answer}” is not {form}.</source>
        <translation>Personne ne peut répondre juste&#xa0;: «&#xa0;{answer}&#xa0;» n’est pas {form}.</translation>
    </message>
    <message>
        <source>The game skips an item of type “{kind}” placed as “{placement}”.</source>
        <translation>Le jeu ignore un élément de type «&#xa0;{kind}&#xa0;» placé en «&#xa0;{placement}&#xa0;».</translation>
    </message>
    <message>
        <source>one of the options</source>
        <translation>l’un des choix</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>a point on the picture</source>
        <translation>un point sur l’image</translation>
    </message>
    <message>
        <source>Write the prices as they are played</source>
        <translation>Écrire les prix tels qu’ils sont joués</translation>
    </message>
    <message>
        <source>This step needs an answerer, but no step before it names one.</source>
        <translation>Cette étape demande un répondant, mais aucune étape précédente n’en désigne.</translation>
    </message>
    <message>
        <source>The scenario never asks for an answer, so nobody can score.</source>
        <translation>Le scénario ne demande jamais de réponse&#xa0;: personne ne peut marquer.</translation>
    </message>
    <message>
        <source>This step asks for an answer before any content is shown.</source>
        <translation>Cette étape demande une réponse avant que rien ne soit montré.</translation>
    </message>
    <message>
        <source>This step needs “{name}”, which the question leaves empty.</source>
        <translation>Cette étape a besoin de «&#xa0;{name}&#xa0;», que la question laisse vide.</translation>
    </message>
    <message>
        <source>This step is never reached: nothing leads to it.</source>
        <translation>Cette étape n’est jamais atteinte&#xa0;: rien n’y mène.</translation>
    </message>
    <message>
        <source>This step leads back to step {number}, and nothing leads out of that loop.</source>
        <translation>Cette étape ramène à l’étape {number}, et rien ne fait sortir de cette boucle.</translation>
    </message>
    <message>
        <source>“{title}” leads to a step that is not there, so the play goes on.</source>
        <translation>«&#xa0;{title}&#xa0;» mène à une étape qui n’existe pas&#xa0;; le jeu continue donc.</translation>
    </message>
    <message>
        <source>The formula of “{title}” cannot be read: {cause}.</source>
        <translation>La formule de «&#xa0;{title}&#xa0;» est illisible&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Nobody can give “{answer}” as the answer to this step.</source>
        <translation>Personne ne peut répondre «&#xa0;{answer}&#xa0;» à cette étape.</translation>
    </message>
    <message>
        <source>This step removes options, but the answer has none here.</source>
        <translation>Cette étape retire des choix, mais la réponse n’en a pas ici.</translation>
    </message>
    <message>
        <source>With open stakes, only the highest bidder can play.</source>
        <translation>Avec des mises ouvertes, seul le plus offrant peut jouer.</translation>
    </message>
    <message>
        <source>The game does not know the step “{name}”, and skips it.</source>
        <translation>Le jeu ne connaît pas l’étape «&#xa0;{name}&#xa0;», et la saute.</translation>
    </message>
    <message>
        <source>This step does nothing until “{title}” is filled in.</source>
        <translation>Cette étape ne fait rien tant que «&#xa0;{title}&#xa0;» n’est pas rempli.</translation>
    </message>
    <message>
        <source>This step cannot use the value that “{title}” is given.</source>
        <translation>Cette étape ne peut pas utiliser la valeur donnée à «&#xa0;{title}&#xa0;».</translation>
    </message>
    <message>
        <source>The theme has no name.</source>
        <translation>Le thème n’a pas de nom.</translation>
    </message>
    <message>
        <source>The theme has no name, so the final round leaves it out.</source>
        <translation>Le thème n’a pas de nom&#xa0;: la finale le laisse de côté.</translation>
    </message>
    <message>
        <source>A final round plays only the first question of a theme.</source>
        <translation>Une finale ne joue que la première question d’un thème.</translation>
    </message>
    <message>
        <source>In a final, SIGame plays the first cell of a theme, and this one is empty.</source>
        <translation>En finale, SIGame joue la première case d’un thème, et celle-ci est vide.</translation>
    </message>
    <message>
        <source>The theme has no questions.</source>
        <translation>Le thème n’a pas de question.</translation>
    </message>
    <message>
        <source>The round has no themes.</source>
        <translation>La manche n’a pas de thème.</translation>
    </message>
    <message>
        <source>The theme is not written yet.</source>
        <translation>Le thème n’est pas encore écrit.</translation>
    </message>
    <message>
        <source>The round is not written yet.</source>
        <translation>La manche n’est pas encore écrite.</translation>
    </message>
    <message>
        <source>The theme’s prices are out of order.</source>
        <translation>Les prix du thème ne sont pas dans l’ordre.</translation>
    </message>
    <message>
        <source>Sort the questions by price</source>
        <translation>Trier les questions par prix</translation>
    </message>
    <message>
        <source>Remove the theme&apos;s empty cells</source>
        <translation>Supprimer les cases vides du thème</translation>
    </message>
    <message>
        <source>What was copied is damaged, or comes from a newer Triptych.</source>
        <translation>Ce qui a été copié est endommagé, ou vient d’un Triptych plus récent.</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>manche {number}</translation>
    </message>
    <message>
        <source>theme {number}</source>
        <translation>thème {number}</translation>
    </message>
    <message>
        <source>question {number}</source>
        <translation>question {number}</translation>
    </message>
    <message>
        <source>step {number}</source>
        <translation>étape {number}</translation>
    </message>
    <message>
        <source>package</source>
        <translation>paquet</translation>
    </message>
    <message>
        <source>file {name}</source>
        <translation>fichier {name}</translation>
    </message>
    <message>
        <source>The question has no step that can be played.</source>
        <translation>La question n’a aucune étape jouable.</translation>
    </message>
    <message>
        <source>The question does not finish, whatever the players decide.</source>
        <translation>La question ne se termine pas, quoi que décident les joueurs.</translation>
    </message>
    <message>
        <source>The question ends without anybody being asked.</source>
        <translation>La question se termine sans que personne soit interrogé.</translation>
    </message>
    <message>
        <source>A player who knows the right answer is judged wrong.</source>
        <translation>Un joueur qui connaît la bonne réponse est jugé en faute.</translation>
    </message>
    <message>
        <source>This is not valid JSON: {cause}.</source>
        <translation>Ce n’est pas du JSON valide&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>This is not a file of scenarios: {cause}.</source>
        <translation>Ce n’est pas un fichier de scénarios&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>These scenarios are in format {version}, of a newer Triptych.</source>
        <translation>Ces scénarios sont au format {version}, d’un Triptych plus récent.</translation>
    </message>
    <message>
        <source>Parameters are nested deeper than the limit of {limit}.</source>
        <translation>Les paramètres sont imbriqués au-delà de la limite de {limit}.</translation>
    </message>
    <message>
        <source>This is not a SIGame package: neither a ZIP archive nor XML.</source>
        <translation>Ce n’est pas un paquet SIGame&#xa0;: ni une archive ZIP, ni du XML.</translation>
    </message>
    <message>
        <source>The archive has no content.xml that can be read.</source>
        <translation>L’archive n’a pas de content.xml lisible.</translation>
    </message>
    <message>
        <source>This is a {format} archive, but a SIGame package is a ZIP archive. Unpack it, then open the package or the content.xml inside.</source>
        <translation>Ceci est une archive {format}, alors qu’un paquet SIGame est une archive ZIP. Décompressez-la, puis ouvrez le paquet ou le content.xml qu’elle contient.</translation>
    </message>
    <message>
        <source>This is not a package but an archive that holds {name}. Unpack it first.</source>
        <translation>Ceci n’est pas un paquet, mais une archive qui contient {name}. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>{name} is larger than the limit of {megabytes} MB.</source>
        <translation>{name} dépasse la limite de {megabytes} Mo.</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short. What could be read of it was rescued.</source>
        <translation>L’archive est endommagée ou tronquée. Ce qui pouvait être lu a été récupéré.</translation>
    </message>
    <message>
        <source>content.xml is damaged. Questions may be garbled, or missing from its end.</source>
        <translation>content.xml est endommagé. Des questions peuvent être altérées, ou manquer à la fin.</translation>
    </message>
    <message>
        <source>{name} is damaged and cannot be read.</source>
        <translation>{name} est endommagé et illisible.</translation>
    </message>
    <message>
        <source>{name} cannot be read: it has a password, or a compression other than Deflate.</source>
        <translation>{name} est illisible&#xa0;: il a un mot de passe, ou une compression autre que Deflate.</translation>
    </message>
    <message>
        <source>The name {name} is unsafe or used twice; it is kept as {kept}.</source>
        <translation>Le nom {name} est dangereux ou en double&#xa0;; il est gardé comme {kept}.</translation>
    </message>
    <message>
        <source>The game would not find {name} as it is zipped here. Saving repairs the package.</source>
        <translation>Le jeu ne trouverait pas {name} tel qu’il est archivé ici. L’enregistrement répare le paquet.</translation>
    </message>
    <message>
        <source>SIGame&apos;s web editor would not find {name} as it is zipped here. Saving repairs the package.</source>
        <translation>L’éditeur web de SIGame ne trouverait pas {name} tel qu’il est archivé ici. Enregistrer répare le paquet.</translation>
    </message>
    <message>
        <source>The game opens only archives. Save this package as a .siq file.</source>
        <translation>Le jeu n’ouvre que des archives. Enregistrez ce paquet en fichier .siq.</translation>
    </message>
    <message>
        <source>The recovery copy is damaged, or is from a newer Triptych.</source>
        <translation>La copie de secours est endommagée, ou vient d’un Triptych plus récent.</translation>
    </message>
    <message>
        <source>{name} was not recovered: the package that held it is gone.</source>
        <translation>{name} n’a pas été récupéré&#xa0;: le paquet qui le contenait a disparu.</translation>
    </message>
    <message>
        <source>{name} was not found in {archive}. Connect that drive or put the package back, and the file will be saved with the rest.</source>
        <translation>{name} est introuvable dans {archive}. Branchez ce disque ou remettez le paquet en place, et le fichier sera enregistré avec le reste.</translation>
    </message>
    <message>
        <source>The latest recovery copy is damaged, so the one before it was used. The last edits may be missing.</source>
        <translation>La dernière copie de récupération est endommagée&#xa0;: la précédente a été utilisée. Les dernières modifications peuvent manquer.</translation>
    </message>
    <message>
        <source>Nothing was saved, because these files are damaged, or cannot be found in the archive that held them: {names}. Connect its drive, or replace or remove them, then save again.</source>
        <translation>Rien n’a été enregistré, car ces fichiers sont endommagés ou introuvables dans l’archive qui les contenait&#xa0;: {names}. Branchez son disque, ou remplacez-les ou retirez-les, puis enregistrez de nouveau.</translation>
    </message>
    <message>
        <source>The name {name} is too long for an archive, or is used twice.</source>
        <translation>Le nom {name} est trop long pour une archive, ou figure deux fois.</translation>
    </message>
    <message>
        <source>The XML is malformed: {cause}.</source>
        <translation>Le XML est mal formé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The XML has a DTD (&lt;!DOCTYPE&gt;), which a package may not have.</source>
        <translation>Le XML a une DTD (&lt;!DOCTYPE&gt;), interdite dans un paquet.</translation>
    </message>
    <message>
        <source>The XML has more tags than the limit of {limit}.</source>
        <translation>Le XML dépasse la limite de {limit} balises.</translation>
    </message>
    <message>
        <source>it has no elements</source>
        <translation>il n’a aucun élément</translation>
    </message>
    <message>
        <source>This is not a SIGame package: its XML begins with &lt;{name}&gt;.</source>
        <translation>Ce n’est pas un paquet SIGame&#xa0;: son XML commence par &lt;{name}&gt;.</translation>
    </message>
    <message>
        <source>The package is of version {version}; Triptych reads 3, 4 and 5.</source>
        <translation>Le paquet est en version {version}&#xa0;; Triptych lit les versions 3, 4 et 5.</translation>
    </message>
    <message>
        <source>The package says version 5, but has questions in the old layout, which the game would play as empty. They were upgraded; saving repairs the file.</source>
        <translation>Le paquet annonce la version 5, mais ses questions sont à l’ancien format et seraient vides dans le jeu. Elles ont été converties&#xa0;; l’enregistrement répare le fichier.</translation>
    </message>
    <message>
        <source>&lt;{parent}&gt; must hold only text, but holds &lt;{child}&gt;. Write “&lt;” as “&amp;lt;”.</source>
        <translation>&lt;{parent}&gt; ne doit contenir que du texte, mais contient &lt;{child}&gt;. Écrivez «&#xa0;&lt;&#xa0;» ainsi&#xa0;: «&#xa0;&amp;lt;&#xa0;».</translation>
    </message>
    <message>
        <source>The game ignores “{text}” in &lt;{parent}&gt;; a save leaves it out.</source>
        <translation>Le jeu ignore «&#xa0;{text}&#xa0;» dans &lt;{parent}&gt;&#xa0;; l’enregistrement l’omet.</translation>
    </message>
    <message>
        <source>&lt;{child}&gt; is out of place in &lt;{parent}&gt;: kept, but not played.</source>
        <translation>&lt;{child}&gt; n’a pas sa place dans &lt;{parent}&gt;&#xa0;: conservé, mais pas joué.</translation>
    </message>
    <message>
        <source>The XML has more unknown elements than the limit of {limit}.</source>
        <translation>Le XML dépasse la limite de {limit} éléments inconnus.</translation>
    </message>
    <message>
        <source>The archive has more entries than the limit of {limit}.</source>
        <translation>L’archive dépasse la limite de {limit} entrées.</translation>
    </message>
    <message>
        <source>The archive unpacks to over {ratio} times its own size.</source>
        <translation>L’archive se décompresse en plus de {ratio} fois sa taille.</translation>
    </message>
    <message>
        <source>Set the form of the answer</source>
        <translation>Fixer la forme de la réponse</translation>
    </message>
    <message>
        <source>Has the answer given as an option, a number or a point.</source>
        <translation>Fait répondre par un choix, un nombre ou un point.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Remove wrong options</source>
        <translation>Retirer des mauvais choix</translation>
    </message>
    <message>
        <source>Strikes out wrong options. At least two options are left.</source>
        <translation>Barre des mauvais choix. Il en reste au moins deux.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Decide who answers</source>
        <translation>Désigner qui répond</translation>
    </message>
    <message>
        <source>Sets A: the chooser, the chooser&apos;s pick, everybody, the next in turn, or by stakes.</source>
        <translation>Définit A&#xa0;: qui a la main, le joueur qu’il désigne, tout le monde, le suivant, ou selon les mises.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Qui répond</translation>
    </message>
    <message>
        <source>Can be given to</source>
        <translation>Peut aller à</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Stakes are</source>
        <translation>Les mises sont</translation>
    </message>
    <message>
        <source>Ask for the answer</source>
        <translation>Demander la réponse</translation>
    </message>
    <message>
        <source>Takes answers and scores them: on the button, or from all of A.</source>
        <translation>Recueille et note les réponses&#xa0;: au bouton, ou de tout A.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Demander</translation>
    </message>
    <message>
        <source>Seconds to answer</source>
        <translation>Secondes pour répondre</translation>
    </message>
    <message>
        <source>Who may press</source>
        <translation>Qui peut appuyer</translation>
    </message>
    <message>
        <source>Award without asking</source>
        <translation>Accorder sans demander</translation>
    </message>
    <message>
        <source>Gives the answerer S+ and the turn, and ends the question.</source>
        <translation>Donne S+ et la main au répondant, et termine la question.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Announce the price</source>
        <translation>Annoncer le prix</translation>
    </message>
    <message>
        <source>Tells the players a price or a range, and changes nothing.</source>
        <translation>Annonce aux joueurs un prix ou une plage, sans rien changer.</translation>
    </message>
    <message>
        <source>Set the price</source>
        <translation>Fixer le prix</translation>
    </message>
    <message>
        <source>Sets S+ and S−: from a range, by a formula, or by doubling them.</source>
        <translation>Définit S+ et S−&#xa0;: dans une plage, par une formule, ou en les doublant.</translation>
    </message>
    <message>
        <source>New price</source>
        <translation>Nouveau prix</translation>
    </message>
    <message>
        <source>Gain (S+)</source>
        <translation>Récompense (S+)</translation>
    </message>
    <message>
        <source>Penalty (S−)</source>
        <translation>Pénalité (S−)</translation>
    </message>
    <message>
        <source>Show content</source>
        <translation>Montrer le contenu</translation>
    </message>
    <message>
        <source>Shows texts and media, one after another or together.</source>
        <translation>Montre textes et médias, à la suite ou ensemble.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>If there is none</source>
        <translation>S’il n’y en a pas</translation>
    </message>
    <message>
        <source>Show the right answer</source>
        <translation>Montrer la bonne réponse</translation>
    </message>
    <message>
        <source>Shows the right answer to whatever was asked last.</source>
        <translation>Montre la bonne réponse à ce qui a été demandé en dernier.</translation>
    </message>
    <message>
        <source>Announce a theme</source>
        <translation>Annoncer un thème</translation>
    </message>
    <message>
        <source>Tells the players what the question is about.</source>
        <translation>Dit aux joueurs sur quoi porte la question.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>it is longer than {limit} characters</source>
        <translation>elle dépasse {limit} caractères</translation>
    </message>
    <message>
        <source>“{word}” is none of N, stake, sum, won, min and max</source>
        <translation>«&#xa0;{word}&#xa0;» n’est ni N, ni mise, ni somme, ni gain, ni min, ni max</translation>
    </message>
    <message>
        <source>“{word}” is out of place</source>
        <translation>«&#xa0;{word}&#xa0;» n’est pas à sa place</translation>
    </message>
    <message>
        <source>“{word}” is missing</source>
        <translation>il manque «&#xa0;{word}&#xa0;»</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>elle est inachevée</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Mauvaise réponse</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Pas de réponse</translation>
    </message>
    <message>
        <source>Plays on</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Walks away</source>
        <translation>S’arrête</translation>
    </message>
    <message>
        <source>First choice</source>
        <translation>Premier choix</translation>
    </message>
    <message>
        <source>Second choice</source>
        <translation>Second choix</translation>
    </message>
    <message>
        <source>Offer to walk away</source>
        <translation>Proposer de s’arrêter</translation>
    </message>
    <message>
        <source>Each of A plays on, or leaves the question with what they have won.</source>
        <translation>Chacun de A continue, ou quitte la question avec ses gains.</translation>
    </message>
    <message>
        <source>Offer a choice</source>
        <translation>Proposer un choix</translation>
    </message>
    <message>
        <source>The answerer, or else the chooser, picks one of two ways to go on.</source>
        <translation>Le répondant, ou à défaut qui a la main, choisit l’une de deux suites.</translation>
    </message>
    <message>
        <source>Several are left</source>
        <translation>Il en reste plusieurs</translation>
    </message>
    <message>
        <source>One is left</source>
        <translation>Il en reste un</translation>
    </message>
    <message>
        <source>Put players out</source>
        <translation>Éliminer des joueurs</translation>
    </message>
    <message>
        <source>They take no further part. If that would leave nobody, all of them stay.</source>
        <translation>Ils ne jouent plus. S’il ne devait rester personne, tous restent.</translation>
    </message>
    <message>
        <source>Who is out</source>
        <translation>Qui est éliminé</translation>
    </message>
    <message>
        <source>For how long</source>
        <translation>Pour combien de temps</translation>
    </message>
    <message>
        <source>Ask for the nearest number</source>
        <translation>Demander le nombre le plus proche</translation>
    </message>
    <message>
        <source>All of A, or everybody if A is empty, name a number. The nearest gain S+ and become A.</source>
        <translation>Tous ceux de A, ou tout le monde si A est vide, donnent un nombre. Les plus proches gagnent S+ et deviennent A.</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Qui gagne</translation>
    </message>
    <message>
        <source>The others</source>
        <translation>Les autres</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Transitions</translation>
    </message>
    <message>
        <source>Take sealed bids</source>
        <translation>Recueillir les offres sous pli</translation>
    </message>
    <message>
        <source>Everybody bids in secret. The highest bidder becomes A, and plays for the bid.</source>
        <translation>Chacun mise en secret. Le plus offrant devient A et joue pour sa mise.</translation>
    </message>
    <message>
        <source>Lowest bid</source>
        <translation>Mise minimale</translation>
    </message>
    <message>
        <source>This question is saved as a script. A save in SIQuester would cut off the rest of the package, and the web editor would drop the script.</source>
        <translation>Cette question est enregistrée comme script. Un enregistrement dans SIQuester couperait la suite du paquet, et l’éditeur web supprimerait le script.</translation>
    </message>
    <message>
        <source>SIGame cannot play this question. {how}</source>
        <translation>SIGame ne peut pas jouer cette question. {how}</translation>
    </message>
    <message>
        <source>SIGame plays this question otherwise. {how}</source>
        <translation>SIGame joue cette question autrement. {how}</translation>
    </message>
    <message>
        <source>SIGame plays this question otherwise, as “{type}”. {how}</source>
        <translation>SIGame joue cette question autrement, comme «&#xa0;{type}&#xa0;». {how}</translation>
    </message>
    <message>
        <source>The question&apos;s type was changed in another editor, so its scenario is off.</source>
        <translation>Le type de la question a été changé dans un autre éditeur&#xa0;: son scénario est désactivé.</translation>
    </message>
    <message>
        <source>The question&apos;s scenario is from a newer Triptych: it is kept, but not played.</source>
        <translation>Le scénario de la question vient d’un Triptych plus récent&#xa0;: il est conservé, mais pas joué.</translation>
    </message>
    <message>
        <source>The question&apos;s scenario was damaged in another editor, and is not played.</source>
        <translation>Le scénario de la question a été abîmé dans un autre éditeur, et n’est pas joué.</translation>
    </message>
    <message>
        <source>The secret has no theme, so SIGame announces none.</source>
        <translation>Le secret n’a pas de thème&#xa0;: SIGame n’en annonce aucun.</translation>
    </message>
    <message>
        <source>The secret&apos;s theme is blank, so SIGame announces the board&apos;s.</source>
        <translation>Le thème du secret est vide&#xa0;: SIGame annonce celui du tableau.</translation>
    </message>
    <message>
        <source>The game waits for one screen of content for at most {limit} s, not {seconds} s.</source>
        <translation>Le jeu laisse un écran de contenu {limit} s au plus, et non {seconds} s.</translation>
    </message>
    <message>
        <source>The game waits for an answer for at most {limit} s, not {seconds} s.</source>
        <translation>Le jeu attend une réponse {limit} s au plus, et non {seconds} s.</translation>
    </message>
    <message>
        <source>The game shows only the first {limit} of the answer&apos;s {count} characters.</source>
        <translation>Le jeu n’affiche que les {limit} premiers des {count} caractères de la réponse.</translation>
    </message>
    <message>
        <source>Option {label} is empty in the game, which shows only texts and pictures there.</source>
        <translation>L’option {label} est vide dans le jeu, qui n’y affiche que des textes et des images.</translation>
    </message>
    <message>
        <source>Save it as “{type}”, keeping the scenario</source>
        <translation>L’enregistrer comme «&#xa0;{type}&#xa0;», en gardant le scénario</translation>
    </message>
    <message>
        <source>Accept that</source>
        <translation>L’accepter</translation>
    </message>
    <message>
        <source>Use the type “{type}”</source>
        <translation>Utiliser le type «&#xa0;{type}&#xa0;»</translation>
    </message>
    <message>
        <source>Bring the scenario back</source>
        <translation>Rétablir le scénario</translation>
    </message>
    <message>
        <source>Remove the scenario</source>
        <translation>Supprimer le scénario</translation>
    </message>
    <message>
        <source>Announce the board&apos;s theme</source>
        <translation>Annoncer le thème du tableau</translation>
    </message>
    <message>
        <source>Allow {limit} s</source>
        <translation>Accorder {limit} s</translation>
    </message>
    <message>
        <source>SIGame does not follow links to authors and sources: the players would see “{link}”.</source>
        <translation>SIGame ne suit pas les renvois aux auteurs et aux sources&#xa0;: les joueurs verraient «&#xa0;{link}&#xa0;».</translation>
    </message>
    <message>
        <source>With records of authors or sources, a save in SIQuester loses the package&apos;s own authors, sources and comment.</source>
        <translation>Avec des fiches d’auteurs ou de sources, un enregistrement dans SIQuester perd les auteurs, les sources et le commentaire du paquet.</translation>
    </message>
    <message>
        <source>Write out every link</source>
        <translation>Développer tous les renvois</translation>
    </message>
    <message>
        <source>Write out every link, and remove the records</source>
        <translation>Développer tous les renvois et supprimer les fiches</translation>
    </message>
    <message>
        <source>SIGame stops with an error in a game that the bots played.</source>
        <translation>SIGame s’arrête sur une erreur dans une partie jouée par les robots.</translation>
    </message>
    <message>
        <source>The same decisions score {meant} by the scenario, and {played} in SIGame.</source>
        <translation>Les mêmes décisions rapportent {meant} selon le scénario, et {played} dans SIGame.</translation>
    </message>
    <message>
        <source>The same decisions give the turn to another player in SIGame.</source>
        <translation>Les mêmes décisions donnent la main à un autre joueur dans SIGame.</translation>
    </message>
    <message>
        <source>SIGame asks the players for other decisions than the scenario.</source>
        <translation>SIGame demande aux joueurs d’autres décisions que le scénario.</translation>
    </message>
    <message>
        <source>SIQuester has damaged a script, so SIGame and SIQuester read only {read} of the {total} questions. Nothing is lost yet: repair the package and save it.</source>
        <translation>SIQuester a abîmé un script&#xa0;: SIGame et SIQuester ne lisent que {read} des {total} questions. Rien n’est encore perdu&#xa0;: réparez le paquet et enregistrez-le.</translation>
    </message>
    <message>
        <source>This question was changed in another editor, which does not see its scenario. Check that each text is in the right field.</source>
        <translation>Cette question a été modifiée dans un autre éditeur, qui ne voit pas son scénario. Vérifiez que chaque texte est dans le bon champ.</translation>
    </message>
    <message>
        <source>Repair the package</source>
        <translation>Réparer le paquet</translation>
    </message>
    <message>
        <source>It does not know the type, and skips the question.</source>
        <translation>Il ne connaît pas ce type, et saute la question.</translation>
    </message>
    <message>
        <source>A wrong answer costs twice the price.</source>
        <translation>Une mauvaise réponse coûte le double du prix.</translation>
    </message>
    <message>
        <source>By default, players without a positive sum also play, for a stake of 1.</source>
        <translation>Par défaut, les joueurs sans somme positive jouent aussi, pour une mise de 1.</translation>
    </message>
    <message>
        <source>It shows all the clues, and then asks once.</source>
        <translation>Il montre tous les indices, puis interroge une seule fois.</translation>
    </message>
    <message>
        <source>It asks only the first question, once.</source>
        <translation>Il ne pose que la première question, une seule fois.</translation>
    </message>
    <message>
        <source>The showman must pick out the nearest number.</source>
        <translation>L’animateur doit désigner le nombre le plus proche.</translation>
    </message>
    <message>
        <source>It shows nothing until it is known who answers.</source>
        <translation>Il ne montre rien avant de savoir qui répond.</translation>
    </message>
    <message>
        <source>It shows no content.</source>
        <translation>Il ne montre aucun contenu.</translation>
    </message>
    <message>
        <source>It leaves out the step “{title}”.</source>
        <translation>Il omet l’étape «&#xa0;{title}&#xa0;».</translation>
    </message>
    <message>
        <source>It ends by showing the right answer.</source>
        <translation>Il finit en montrant la bonne réponse.</translation>
    </message>
    <message>
        <source>It follows the steps of that type, in their order.</source>
        <translation>Il suit les étapes de ce type, dans leur ordre.</translation>
    </message>
    <message>
        <source>The chooser says who gets the question.</source>
        <translation>Celui qui a choisi désigne qui reçoit la question.</translation>
    </message>
    <message>
        <source>Anybody may press the button.</source>
        <translation>Tout le monde peut appuyer sur le bouton.</translation>
    </message>
    <message>
        <source>Bids are open, and the highest bidder answers.</source>
        <translation>Les enchères sont ouvertes, et le plus offrant répond.</translation>
    </message>
    <message>
        <source>The chooser answers.</source>
        <translation>Celui qui a choisi répond.</translation>
    </message>
    <message>
        <source>Everybody answers in writing.</source>
        <translation>Tout le monde répond par écrit.</translation>
    </message>
    <message>
        <source>Everybody stakes in secret, and answers.</source>
        <translation>Tout le monde mise en secret, puis répond.</translation>
    </message>
    <message>
        <source>A right answer gains the price; a wrong one loses it.</source>
        <translation>Une bonne réponse rapporte le prix&#xa0;; une mauvaise le fait perdre.</translation>
    </message>
    <message>
        <source>A right answer gains the stake; a wrong one loses it.</source>
        <translation>Une bonne réponse rapporte la mise&#xa0;; une mauvaise la fait perdre.</translation>
    </message>
    <message>
        <source>A right answer gains twice the price; a wrong one costs nothing.</source>
        <translation>Une bonne réponse rapporte le double du prix&#xa0;; une mauvaise ne coûte rien.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>It first tells the showman to play it by hand, and waits 15 s.</source>
        <translation>Il demande d’abord à l’animateur de la jouer à la main, et attend 15 s.</translation>
    </message>
    <message>
        <source>The game stops with an error at step {number}, which needs a single answerer.</source>
        <translation>Le jeu s’arrête sur une erreur à l’étape {number}, qui exige un seul répondant.</translation>
    </message>
    <message>
        <source>If nobody presses, the game stops with an error at step {number}.</source>
        <translation>Si personne n’appuie, le jeu s’arrête sur une erreur à l’étape {number}.</translation>
    </message>
    <message>
        <source>It ignores “{title}”.</source>
        <translation>Il ignore «&#xa0;{title}&#xa0;».</translation>
    </message>
    <message>
        <source>It ignores the defaults of the scenario&apos;s parameters.</source>
        <translation>Il ignore les valeurs par défaut des paramètres du scénario.</translation>
    </message>
    <message>
        <source>At step {number}, a wrong answer opens the buttons and a right one takes the turn.</source>
        <translation>À l’étape {number}, une mauvaise réponse ouvre les boutons et une bonne donne la main.</translation>
    </message>
    <message>
        <source>If nobody was right, step {number} goes to the last player who answered.</source>
        <translation>Si personne n’a eu raison, l’étape {number} revient au dernier joueur qui a répondu.</translation>
    </message>
    <message>
        <source>Whoever has pressed cannot press again at step {number}.</source>
        <translation>Qui a déjà appuyé ne peut plus le faire à l’étape {number}.</translation>
    </message>
    <message>
        <source>Step {number} goes to only one of the answerers.</source>
        <translation>L’étape {number} ne concerne qu’un seul des répondants.</translation>
    </message>
    <message>
        <source>Step {number} does not change hidden stakes.</source>
        <translation>L’étape {number} ne change pas les mises cachées.</translation>
    </message>
    <message>
        <source>Every ask is judged by the question&apos;s one right answer.</source>
        <translation>Chaque demande est jugée d’après l’unique bonne réponse de la question.</translation>
    </message>
    <message>
        <source>Content after the first ask is shown as the answer, and may give it away.</source>
        <translation>Le contenu qui suit la première demande est montré comme la réponse, et peut la trahir.</translation>
    </message>
    <message>
        <source>“{word}” is written twice.</source>
        <translation>«&#xa0;{word}&#xa0;» est écrit deux fois.</translation>
    </message>
    <message>
        <source>The Russian word “{word}” has a Latin letter in it.</source>
        <translation>Le mot russe «&#xa0;{word}&#xa0;» contient une lettre latine.</translation>
    </message>
    <message>
        <source>The sign {sign} has no pair.</source>
        <translation>Le signe {sign} n’est pas apparié.</translation>
    </message>
    <message>
        <source>Write “{word}”</source>
        <translation>Écrire «&#xa0;{word}&#xa0;»</translation>
    </message>
</context>
</TS>
