<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AreaCommands</name>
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
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>Retourner de gauche à droite</translation>
    </message>
    <message>
        <source>Mirror top to bottom</source>
        <translation>Retourner de haut en bas</translation>
    </message>
    <message>
        <source>Resize level…</source>
        <translation>Redimensionner le niveau…</translation>
    </message>
    <message>
        <source>Crop to selection</source>
        <translation>Rogner à la sélection</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Lignes et colonnes</translation>
    </message>
    <message>
        <source>Insert rows above</source>
        <translation>Insérer des lignes au-dessus</translation>
    </message>
    <message>
        <source>Insert rows below</source>
        <translation>Insérer des lignes en dessous</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>Supprimer les lignes</translation>
    </message>
    <message>
        <source>Insert columns to the left</source>
        <translation>Insérer des colonnes à gauche</translation>
    </message>
    <message>
        <source>Insert columns to the right</source>
        <translation>Insérer des colonnes à droite</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>Supprimer les colonnes</translation>
    </message>
    <message>
        <source>This piece is larger than the level.</source>
        <translation>Ce morceau est plus grand que le niveau.</translation>
    </message>
    <message>
        <source>It has {rows} × {columns} cells.</source>
        <translation>Il mesure {rows} × {columns} cases.</translation>
    </message>
    <message>
        <source>Enlarge the level</source>
        <translation>Agrandir le niveau</translation>
    </message>
    <message>
        <source>Cut the piece</source>
        <translation>Rogner le morceau</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Resize level</source>
        <translation>Redimensionner le niveau</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Level in play</source>
        <translation>Niveau en jeu</translation>
    </message>
</context>
<context>
    <name>Brush</name>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
    <message>
        <source>Drag to paint, or type a tile’s character. Ctrl+click picks a tile.</source>
        <translation>Glissez pour peindre, ou tapez le signe d’une tuile. Ctrl+clic la prélève.</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Level grid</source>
        <translation>Grille du niveau</translation>
    </message>
    <message>
        <source>The level can be won without this.</source>
        <translation>On peut gagner le niveau sans cet élément.</translation>
    </message>
    <message>
        <source>{hero} can get here.</source>
        <translation>{hero} peut arriver ici.</translation>
    </message>
</context>
<context>
    <name>CanvasKeys</name>
    <message>
        <source>Type tile</source>
        <translation>Taper une tuile</translation>
    </message>
</context>
<context>
    <name>CopyPrompt</name>
    <message>
        <source>Copy the set to a reader</source>
        <translation>Copier la série sur une liseuse</translation>
    </message>
    <message>
        <source>With the &amp;solutions</source>
        <translation>Avec les &amp;solutions</translation>
    </message>
    <message>
        <source>&amp;Internal memory:</source>
        <translation>Mémoire &amp;interne&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Memory card:</source>
        <translation>&amp;Carte mémoire&#xa0;:</translation>
    </message>
    <message>
        <source>Leave this empty if the reader has no card</source>
        <translation>Laissez vide si la liseuse n’a pas de carte</translation>
    </message>
    <message>
        <source>&amp;Remove the levels that this set does not have</source>
        <translation>&amp;Retirer les niveaux absents de cette série</translation>
    </message>
    <message>
        <source>Make a new &amp;folder for the game’s levels</source>
        <translation>Créer un &amp;dossier pour les niveaux du jeu</translation>
    </message>
    <message>
        <source>&amp;Name of the set:</source>
        <translation>&amp;Nom de la série&#xa0;:</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>The reader&apos;s disk, or its zwadrax folder</source>
        <translation>Le disque de la liseuse, ou son dossier zwadrax</translation>
    </message>
    <message>
        <source>Choose the reader&apos;s disk, or the game&apos;s data folder on it.</source>
        <translation>Choisissez le disque de la liseuse, ou le dossier de données du jeu qui s’y trouve.</translation>
    </message>
    <message>
        <source>The set is there already.</source>
        <translation>La série s’y trouve déjà.</translation>
    </message>
    <message>
        <source>The game has no folder here. A new one, {folder}, may hide the levels that are on the reader’s other disk.</source>
        <translation>Le jeu n’a pas de dossier ici. Un nouveau dossier, {folder}, peut masquer les niveaux de l’autre disque de la liseuse.</translation>
    </message>
    <message>
        <source>The set goes to {folder}.</source>
        <translation>La série ira dans {folder}.</translation>
    </message>
    <message>
        <source>The game does not read {folder}.</source>
        <translation>Le jeu ne lit pas {folder}.</translation>
    </message>
    <message>
        <source>If the reader has another disk, name it too: the game may prefer it.</source>
        <translation>Si la liseuse a un autre disque, indiquez-le aussi&#xa0;: le jeu pourrait le préférer.</translation>
    </message>
</context>
<context>
    <name>DetailsPane</name>
    <message>
        <source>Harder</source>
        <translation>Plus dur</translation>
    </message>
    <message>
        <source>Suggest harder variants of the selection, or of the whole level</source>
        <translation>Proposer des variantes plus dures de la sélection ou de tout le niveau</translation>
    </message>
    <message>
        <source>Tighter</source>
        <translation>Plus strict</translation>
    </message>
    <message>
        <source>Suggest variants in which more mistakes are fatal</source>
        <translation>Proposer des variantes où davantage d’erreurs sont fatales</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>Masquer les détails</translation>
    </message>
    <message>
        <source>The search failed. Your work is safe.</source>
        <translation>La recherche a échoué. Votre travail est intact.</translation>
    </message>
    <message>
        <source>The details follow the solver’s verdict.</source>
        <translation>Les détails suivront le verdict du solveur.</translation>
    </message>
    <message>
        <source>Each of these edits makes the level solvable. Click one to make it.</source>
        <translation>Chaque retouche rend le niveau soluble. Cliquez pour l’appliquer.</translation>
    </message>
    <message>
        <source>Studying the level…</source>
        <translation>Étude du niveau…</translation>
    </message>
    <message>
        <source>No such variant was found.</source>
        <translation>Aucune variante de ce genre n’a été trouvée.</translation>
    </message>
    <message>
        <source>Click a row to see it on the grid or in the preview.</source>
        <translation>Cliquez sur une ligne pour la voir sur la grille ou dans l’aperçu.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation>
            <numerusform>Soluble en %n coup</numerusform>
            <numerusform>Soluble en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty {points}, {share}% fatal</source>
        <translation>Difficulté {points}, {share} % d’impasses</translation>
    </message>
    <message>
        <source>Remove a spare piece</source>
        <translation>Retirer un élément superflu</translation>
    </message>
</context>
<context>
    <name>DrawingPane</name>
    <message>
        <source>Play from this cell</source>
        <translation>Jouer depuis cette case</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Taille réelle</translation>
    </message>
    <message>
        <source>Drawing tools</source>
        <translation>Outils de dessin</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Place hero</source>
        <translation>Placer un héros</translation>
    </message>
</context>
<context>
    <name>EditState</name>
    <message>
        <source>Delete wire</source>
        <translation>Supprimer le câble</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>Eraser</name>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Glissez pour effacer.</translation>
    </message>
</context>
<context>
    <name>Fill</name>
    <message>
        <source>Fill</source>
        <translation>Remplissage</translation>
    </message>
    <message>
        <source>Click to fill a region. A fill that starts in the selection stays in it.</source>
        <translation>Cliquez pour remplir une zone, sans sortir de la sélection si elle y commence.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>This play can no longer be won after move {move}.</source>
        <translation>Cette partie ne peut plus être gagnée après le coup {move}.</translation>
    </message>
    <message>
        <source>No single edit was found that makes the level solvable.</source>
        <translation>Aucune retouche trouvée ne suffit à rendre le niveau soluble.</translation>
    </message>
    <message numerus="yes">
        <source>Plan {number}: %n move(s)</source>
        <translation>
            <numerusform>Plan {number}&#xa0;: %n coup</numerusform>
            <numerusform>Plan {number}&#xa0;: %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>The spots mark all the cells that each hero can ever reach.</source>
        <translation>Les points marquent toutes les cases accessibles à chaque héros.</translation>
    </message>
    <message>
        <source>The spots mark the cells that each hero was seen to reach.</source>
        <translation>Les points marquent les cases que chaque héros a atteintes.</translation>
    </message>
    <message>
        <source>Nobody can ever pull the switch at {cell}.</source>
        <translation>Personne ne peut actionner le levier en {cell}.</translation>
    </message>
    <message>
        <source>Nobody was seen to reach the switch at {cell}.</source>
        <translation>Personne n’a atteint le levier en {cell}.</translation>
    </message>
    <message numerus="yes">
        <source>Watch the nearest attempt: %n cell(s) short</source>
        <translation>
            <numerusform>Voir le meilleur essai&#xa0;: il manque %n case</numerusform>
            <numerusform>Voir le meilleur essai&#xa0;: il manque %n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Each hero can reach an exit, but they cannot meet there.</source>
        <translation>Chaque héros peut atteindre une sortie, mais pas avec l’autre.</translation>
    </message>
    <message>
        <source>Only {hero} can reach an exit.</source>
        <translation>Une sortie n’est accessible que pour {hero}.</translation>
    </message>
    <message>
        <source>Only {hero} was seen to reach an exit.</source>
        <translation>Dans les parties essayées, une sortie n’est atteinte que par {hero}.</translation>
    </message>
    <message>
        <source>Neither hero can reach an exit.</source>
        <translation>Aucun héros ne peut atteindre une sortie.</translation>
    </message>
    <message>
        <source>Neither hero was seen to reach an exit.</source>
        <translation>Aucun héros n’a atteint de sortie.</translation>
    </message>
    <message>
        <source>The switch at {cell} is not needed.</source>
        <translation>Le levier en {cell} est superflu.</translation>
    </message>
    <message>
        <source>The stone at {cell} is not needed.</source>
        <translation>La pierre en {cell} est superflue.</translation>
    </message>
    <message>
        <source>Watch the short cut</source>
        <translation>Voir le raccourci</translation>
    </message>
    <message>
        <source>Remove it, and watch the short cut</source>
        <translation>Retirer l’élément et voir le raccourci</translation>
    </message>
    <message>
        <source>Pieces that may or may not be needed: {cells}</source>
        <translation>Éléments peut-être superflus&#xa0;: {cells}</translation>
    </message>
    <message>
        <source>Every stone and wire is needed.</source>
        <translation>Chaque pierre et chaque câble sont nécessaires.</translation>
    </message>
    <message>
        <source>Pushes and pulls in the plan: {count}</source>
        <translation>Poussées et leviers du plan&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Positions that the solver tried: {count}</source>
        <translation>Positions essayées par le solveur&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Fatal turns off the plan: {count}%</source>
        <translation>Écarts fatals au plan&#xa0;: {count} %</translation>
    </message>
    <message>
        <source>Difficulty: {points}</source>
        <translation>Difficulté&#xa0;: {points}</translation>
    </message>
</context>
<context>
    <name>FindingsTree</name>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>This set has no levels yet. Make a new one, or add level files.</source>
        <translation>Cette série n’a pas encore de niveau. Créez-en un, ou ajoutez des fichiers de niveau.</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Change hero</source>
        <translation>Changer de héros</translation>
    </message>
    <message>
        <source>Pull the lever</source>
        <translation>Tirer le levier</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Drag to pan. The middle button pans with any tool, and Ctrl+wheel zooms.</source>
        <translation>Glissez pour déplacer la vue (bouton du milieu avec tout outil). Ctrl+molette zoome.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message numerus="yes">
        <source>Hint: {key}. %n move(s) to go.</source>
        <translation>
            <numerusform>Indice&#xa0;: {key}. Encore %n coup.</numerusform>
            <numerusform>Indice&#xa0;: {key}. Encore %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>This can no longer be won.</source>
        <translation>La partie ne peut plus être gagnée.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Recherche d’un indice…</translation>
    </message>
    <message>
        <source>The solver found no hint in time.</source>
        <translation>Le solveur n’a pas trouvé d’indice à temps.</translation>
    </message>
</context>
<context>
    <name>KeyStrip</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Move {number}: {name}</source>
        <translation>Coup {number}&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Arrows move, Space changes hero, Enter pulls a lever.</source>
        <translation>Flèches&#xa0;: marcher. Espace&#xa0;: autre héros. Entrée&#xa0;: levier.</translation>
    </message>
</context>
<context>
    <name>LevelTab</name>
    <message>
        <source>Export picture…</source>
        <translation>Exporter une image…</translation>
    </message>
    <message>
        <source>Export the game as an animated picture…</source>
        <translation>Exporter la partie en image animée…</translation>
    </message>
    <message>
        <source>Play some moves or open a solution first.</source>
        <translation>Jouez d’abord quelques coups, ou ouvrez une solution.</translation>
    </message>
</context>
<context>
    <name>LevelThumbnail</name>
    <message>
        <source>Picture of the level</source>
        <translation>Image du niveau</translation>
    </message>
</context>
<context>
    <name>LevelVerdict</name>
    <message>
        <source>Not solved</source>
        <translation>Non résolu</translation>
    </message>
    <message>
        <source>Fix the errors first.</source>
        <translation>Corrigez d’abord les erreurs.</translation>
    </message>
    <message>
        <source>Press F6 to start the solver.</source>
        <translation>Appuyez sur F6 pour lancer le solveur.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation>
            <numerusform>Soluble en %n coup</numerusform>
            <numerusform>Soluble en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>The details say why, and which edits would help.</source>
        <translation>Les détails disent pourquoi, et que retoucher.</translation>
    </message>
    <message>
        <source>Proved unsolvable</source>
        <translation>Prouvé insoluble</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Résolution…</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Indéterminé</translation>
    </message>
    <message>
        <source>This is the shortest solution.</source>
        <translation>C’est la solution la plus courte.</translation>
    </message>
    <message>
        <source>Looking for a shorter one…</source>
        <translation>Recherche d’une plus courte…</translation>
    </message>
    <message>
        <source>There may be a shorter one.</source>
        <translation>Il y en a peut-être une plus courte.</translation>
    </message>
    <message>
        <source>Starting. The very first start takes a while.</source>
        <translation>Démarrage. Le tout premier est long.</translation>
    </message>
    <message>
        <source>Positions tried: {count}</source>
        <translation>Positions essayées&#xa0;: {count}</translation>
    </message>
    <message>
        <source>But the saved solution “{name}” wins.</source>
        <translation>Mais la solution enregistrée «&#xa0;{name}&#xa0;» gagne.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>La recherche a été arrêtée.</translation>
    </message>
    <message>
        <source>The search used all of its {size} MB.</source>
        <translation>La recherche a épuisé ses {size} Mo.</translation>
    </message>
    <message>
        <source>The search ran out of time.</source>
        <translation>Le temps de recherche est écoulé.</translation>
    </message>
</context>
<context>
    <name>LevelsModel</name>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Contient des erreurs</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Soluble</translation>
    </message>
    <message>
        <source>Proved unsolvable</source>
        <translation>Prouvé insoluble</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Indéterminé</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Résolution…</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) · difficulty {points}</source>
        <translation>
            <numerusform>%n coup · difficulté {points}</numerusform>
            <numerusform>%n coups · difficulté {points}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n solution</numerusform>
            <numerusform>%n solutions</numerusform>
        </translation>
    </message>
    <message>
        <source>no solutions</source>
        <translation>aucune solution</translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s) do(es) not win</source>
        <translation>
            <numerusform>%n solution ne gagne pas</numerusform>
            <numerusform>%n solutions ne gagnent pas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>Draw line</source>
        <translation>Tracer une ligne</translation>
    </message>
    <message>
        <source>Drag from end to end. Shift keeps the line level or upright.</source>
        <translation>Glissez d’un bout à l’autre. Maj garde la ligne horizontale ou verticale.</translation>
    </message>
</context>
<context>
    <name>NamePrompt</name>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
</context>
<context>
    <name>NewLevelDialog</name>
    <message>
        <source>New level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>&amp;Walls all round</source>
        <translation>&amp;Murs tout autour</translation>
    </message>
    <message>
        <source>&amp;Both heroes and an exit</source>
        <translation>Les deux &amp;héros et une sortie</translation>
    </message>
    <message>
        <source>&amp;Screen:</source>
        <translation>É&amp;cran&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>&amp;Lignes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>C&amp;olonnes&#xa0;:</translation>
    </message>
    <message>
        <source>The whole level fits on the screen.</source>
        <translation>Tout le niveau tient à l’écran.</translation>
    </message>
    <message>
        <source>The reader will scroll to what lies outside the frame.</source>
        <translation>La liseuse fera défiler ce qui dépasse du cadre.</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Click a cell to draw with its tile.</source>
        <translation>Cliquez sur une case pour dessiner avec sa tuile.</translation>
    </message>
</context>
<context>
    <name>PictureExport</name>
    <message>
        <source>Export picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>Export an animated picture</source>
        <translation>Exporter une image animée</translation>
    </message>
    <message>
        <source>Exported “{name}”.</source>
        <translation>«&#xa0;{name}&#xa0;» a été exporté.</translation>
    </message>
</context>
<context>
    <name>PlayController</name>
    <message>
        <source>The solver’s solution</source>
        <translation>Solution du solveur</translation>
    </message>
    <message>
        <source>Delete a move</source>
        <translation>Supprimer un coup</translation>
    </message>
    <message>
        <source>Record moves</source>
        <translation>Enregistrer des coups</translation>
    </message>
    <message>
        <source>Delete later moves</source>
        <translation>Retirer les coups suivants</translation>
    </message>
</context>
<context>
    <name>PlayPane</name>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Say which key to press, or that the game can no longer be won</source>
        <translation>Indiquer le coup à jouer, ou que la partie ne peut plus être gagnée</translation>
    </message>
    <message>
        <source>Follow the hints to the end</source>
        <translation>Suivre les indices jusqu’au bout</translation>
    </message>
    <message>
        <source>Insert moves</source>
        <translation>Insérer les coups</translation>
    </message>
    <message>
        <source>Delete this move</source>
        <translation>Supprimer ce coup</translation>
    </message>
    <message>
        <source>Solve after each edit</source>
        <translation>Résoudre après chaque modification</translation>
    </message>
    <message>
        <source>A hero starts elsewhere than in the level.</source>
        <translation>Un héros ne part pas de sa case du niveau.</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Rétablir</translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message>
        <source>Won! Both heroes are at the exit.</source>
        <translation>Gagné&#xa0;! Les deux héros sont à la sortie.</translation>
    </message>
    <message>
        <source>{hero} reaches up, ready to climb a step.</source>
        <translation>{hero} tend les bras pour gravir une marche.</translation>
    </message>
    <message>
        <source>{hero} to move.</source>
        <translation>À {hero} de jouer.</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Le passage est fermé.</translation>
    </message>
    <message>
        <source>There is no lever here.</source>
        <translation>Il n’y a pas de levier ici.</translation>
    </message>
    <message>
        <source>This switch is not wired.</source>
        <translation>Ce levier n’est pas câblé.</translation>
    </message>
    <message>
        <source>The lever sticks: what it works is blocked or elsewhere.</source>
        <translation>Le levier résiste&#xa0;: ce qu’il commande est bloqué ou ailleurs.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
</context>
<context>
    <name>ProposalsList</name>
    <message>
        <source>Suggested edits</source>
        <translation>Retouches proposées</translation>
    </message>
</context>
<context>
    <name>Rectangle</name>
    <message>
        <source>Draw rectangle</source>
        <translation>Tracer un rectangle</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift draws only the outline.</source>
        <translation>Glissez d’un coin à l’autre. Maj ne trace que le contour.</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize level</source>
        <translation>Redimensionner le niveau</translation>
    </message>
    <message>
        <source>Rows at the &amp;top:</source>
        <translation>Lignes en &amp;haut&#xa0;:</translation>
    </message>
    <message>
        <source>Rows at the &amp;bottom:</source>
        <translation>Lignes en &amp;bas&#xa0;:</translation>
    </message>
    <message>
        <source>Columns on the &amp;left:</source>
        <translation>Colonnes à &amp;gauche&#xa0;:</translation>
    </message>
    <message>
        <source>Columns on the &amp;right:</source>
        <translation>Colonnes à &amp;droite&#xa0;:</translation>
    </message>
    <message>
        <source>New cells are &amp;walls</source>
        <translation>Les nouvelles cases sont des &amp;murs</translation>
    </message>
    <message>
        <source>A level has from 1 to {limit} rows and columns.</source>
        <translation>Un niveau a de 1 à {limit} lignes et colonnes.</translation>
    </message>
    <message>
        <source>New size: {rows} × {columns}. A negative number cuts cells off.</source>
        <translation>Nouvelle taille&#xa0;: {rows} × {columns}. Un nombre négatif retire des cases.</translation>
    </message>
    <message numerus="yes">
        <source>%n wire(s) will be removed.</source>
        <translation>
            <numerusform>%n câble sera supprimé.</numerusform>
            <numerusform>%n câbles seront supprimés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RightDragEraser</name>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Drag to select whole rows or columns</source>
        <translation>Glissez pour sélectionner des lignes ou des colonnes entières</translation>
    </message>
</context>
<context>
    <name>Select</name>
    <message>
        <source>Drag to select, and drag the selection to move it with its wires.</source>
        <translation>Glissez pour sélectionner, puis déplacez la sélection avec ses câbles.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
</context>
<context>
    <name>SetOperations</name>
    <message>
        <source>New set</source>
        <translation>Nouvelle série</translation>
    </message>
    <message>
        <source>Rename set</source>
        <translation>Renommer la série</translation>
    </message>
    <message>
        <source>Delete the set “{name}”?</source>
        <translation>Supprimer la série «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Its folder goes to the bin, with %n level(s).</source>
        <translation>
            <numerusform>Son dossier ira à la corbeille, avec %n niveau.</numerusform>
            <numerusform>Son dossier ira à la corbeille, avec %n niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the set…</source>
        <translation>Vérification de la série…</translation>
    </message>
    <message>
        <source>Copying the set…</source>
        <translation>Copie de la série…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s).</source>
        <translation>
            <numerusform>%n fichier copié.</numerusform>
            <numerusform>%n fichiers copiés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game lists levels by name. Number them?</source>
        <translation>Le jeu classe les niveaux par nom. Les numéroter&#xa0;?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>Add levels</source>
        <translation>Ajouter des niveaux</translation>
    </message>
    <message>
        <source>Name of the copy</source>
        <translation>Nom de la copie</translation>
    </message>
    <message>
        <source>Rename level</source>
        <translation>Renommer le niveau</translation>
    </message>
    <message>
        <source>Delete the level “{name}”?</source>
        <translation>Supprimer le niveau «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>It goes to the bin, with %n solution(s).</source>
        <translation>
            <numerusform>Il ira à la corbeille, avec %n solution.</numerusform>
            <numerusform>Il ira à la corbeille, avec %n solutions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)?</source>
        <translation>
            <numerusform>Supprimer %n niveau&#xa0;?</numerusform>
            <numerusform>Supprimer %n niveaux&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go to the bin, with %n solution(s).</source>
        <translation>
            <numerusform>Ils vont à la corbeille, avec %n solution.</numerusform>
            <numerusform>Ils vont à la corbeille, avec %n solutions.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game lists sets and levels in the order of their names.</source>
        <translation>Le jeu classe les séries et les niveaux dans l’ordre de leurs noms.</translation>
    </message>
    <message>
        <source>The set has unsaved changes. Save them first?</source>
        <translation>La série a des modifications non enregistrées. Les enregistrer d’abord&#xa0;?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Continuer sans elles</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>“{name}” cannot go to the bin. Delete it permanently?</source>
        <translation>«&#xa0;{name}&#xa0;» ne peut pas aller à la corbeille. Le supprimer définitivement&#xa0;?</translation>
    </message>
</context>
<context>
    <name>SetsPage</name>
    <message>
        <source>Open a folder of levels</source>
        <translation>Ouvrir un dossier de niveaux</translation>
    </message>
    <message>
        <source>Sets in {folder}</source>
        <translation>Séries de «&#xa0;{folder}&#xa0;»</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Séries</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Rename set…</source>
        <translation>Renommer la série…</translation>
    </message>
    <message>
        <source>Delete set…</source>
        <translation>Supprimer la série…</translation>
    </message>
    <message>
        <source>Copy set to a reader…</source>
        <translation>Copier la série sur une liseuse…</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>Nouvelle série…</translation>
    </message>
    <message>
        <source>Open level</source>
        <translation>Ouvrir le niveau</translation>
    </message>
    <message>
        <source>Duplicate level…</source>
        <translation>Dupliquer le niveau…</translation>
    </message>
    <message>
        <source>Rename level…</source>
        <translation>Renommer le niveau…</translation>
    </message>
    <message>
        <source>Delete level…</source>
        <translation>Supprimer le niveau…</translation>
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
        <source>Export picture…</source>
        <translation>Exporter une image…</translation>
    </message>
    <message>
        <source>New level in this set…</source>
        <translation>Nouveau niveau dans cette série…</translation>
    </message>
    <message>
        <source>Add level files…</source>
        <translation>Ajouter des fichiers de niveau…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
</context>
<context>
    <name>SolutionBranches</name>
    <message>
        <source>not saved</source>
        <translation>non enregistrée</translation>
    </message>
    <message>
        <source>New recording</source>
        <translation>Nouvel enregistrement</translation>
    </message>
    <message>
        <source>goes wrong at move {move}</source>
        <translation>dévie au coup {move}</translation>
    </message>
    <message numerus="yes">
        <source>wins, %n move(s)</source>
        <translation>
            <numerusform>gagne, %n coup</numerusform>
            <numerusform>gagne, %n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>does not win, %n move(s)</source>
        <translation>
            <numerusform>ne gagne pas, %n coup</numerusform>
            <numerusform>ne gagne pas, %n coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolutionChooser</name>
    <message>
        <source>Solution in play</source>
        <translation>Solution en jeu</translation>
    </message>
    <message>
        <source>More on solutions</source>
        <translation>Autres actions sur les solutions</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrer les coups</translation>
    </message>
    <message>
        <source>Record moves into this solution, or into a new one</source>
        <translation>Enregistrer les coups dans cette solution, ou dans une nouvelle</translation>
    </message>
    <message>
        <source>End the play here</source>
        <translation>Terminer la partie ici</translation>
    </message>
    <message>
        <source>Start a new play</source>
        <translation>Commencer une nouvelle partie</translation>
    </message>
    <message>
        <source>{name}: {result}</source>
        <translation>{name}&#xa0;: {result}</translation>
    </message>
    <message>
        <source>Save solution…</source>
        <translation>Enregistrer la solution…</translation>
    </message>
    <message>
        <source>Rename solution…</source>
        <translation>Renommer la solution…</translation>
    </message>
    <message>
        <source>Delete solution…</source>
        <translation>Supprimer la solution…</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
</context>
<context>
    <name>SolutionFiles</name>
    <message>
        <source>Save solution</source>
        <translation>Enregistrer la solution</translation>
    </message>
    <message>
        <source>Rename solution</source>
        <translation>Renommer la solution</translation>
    </message>
    <message>
        <source>Delete the solution “{name}”?</source>
        <translation>Supprimer la solution «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its moves stay as a branch of free play.</source>
        <translation>Ses coups restent dans une branche du jeu libre.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>This branch has no moves yet.</source>
        <translation>Cette branche n’a encore aucun coup.</translation>
    </message>
    <message>
        <source>It goes beside the level, as {file}.</source>
        <translation>Elle sera placée à côté du niveau, sous le nom {file}.</translation>
    </message>
    <message>
        <source>There is a solution “{name}” already. Replace it?</source>
        <translation>Il existe déjà une solution «&#xa0;{name}&#xa0;». La remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>SolutionsList</name>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>No saved solutions.</source>
        <translation>Aucune solution enregistrée.</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n move(s)</source>
        <translation>
            <numerusform>Gagne en %n coup</numerusform>
            <numerusform>Gagne en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Loses at move {move}</source>
        <translation>Perd au coup {move}</translation>
    </message>
    <message numerus="yes">
        <source>Stops after %n move(s)</source>
        <translation>
            <numerusform>S’arrête après %n coup</numerusform>
            <numerusform>S’arrête après %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Injouable</translation>
    </message>
</context>
<context>
    <name>Stamp</name>
    <message>
        <source>Click or press Enter to paste here. Shift pastes again; Esc cancels.</source>
        <translation>Clic ou Entrée pour coller ici. Maj colle à nouveau&#xa0;; Échap annule.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>{rows} × {columns} selected</source>
        <translation>sélection {rows} × {columns}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent} %</translation>
    </message>
</context>
<context>
    <name>SyncTable</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>On the reader</source>
        <translation>Sur la liseuse</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Changes on the reader</source>
        <translation>Changements sur la liseuse</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>Non copié</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Remplacé</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Renommé</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouté</translation>
    </message>
    <message>
        <source>Left there</source>
        <translation>Laissé en place</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>It cannot be won.</source>
        <translation>Il est impossible à gagner.</translation>
    </message>
    <message>
        <source>It was “{name}”.</source>
        <translation>Il s’appelait «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>The player’s unfinished game starts again.</source>
        <translation>La partie en cours du joueur recommencera.</translation>
    </message>
    <message>
        <source>Solutions copied: {names}.</source>
        <translation>Solutions copiées&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Solutions removed: {names}.</source>
        <translation>Solutions retirées&#xa0;: {names}.</translation>
    </message>
</context>
<context>
    <name>TextPane</name>
    <message>
        <source>Level as text</source>
        <translation>Texte du niveau</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Annihilating stone</source>
        <translation>Pierre annihilante</translation>
    </message>
    <message>
        <source>Valve left</source>
        <translation>Clapet vers la gauche</translation>
    </message>
    <message>
        <source>Valve right</source>
        <translation>Clapet vers la droite</translation>
    </message>
    <message>
        <source>Valve up</source>
        <translation>Clapet vers le haut</translation>
    </message>
    <message>
        <source>Valve down</source>
        <translation>Clapet vers le bas</translation>
    </message>
    <message>
        <source>Closed bridge</source>
        <translation>Pont fermé</translation>
    </message>
    <message>
        <source>Open bridge</source>
        <translation>Pont ouvert</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Téléporteur</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Ascenseur</translation>
    </message>
    <message>
        <source>Switch, lever left</source>
        <translation>Levier à gauche</translation>
    </message>
    <message>
        <source>Switch, lever right</source>
        <translation>Levier à droite</translation>
    </message>
    <message>
        <source>Alice</source>
        <translation>Alice</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Bob</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
</context>
<context>
    <name>TilePalette</name>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
</context>
<context>
    <name>ToolCommands</name>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplissage</translation>
    </message>
    <message>
        <source>Tile picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Sélectionner et déplacer</translation>
    </message>
    <message>
        <source>Wire tool</source>
        <translation>Câblage</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Mark for wiring</source>
        <translation>Marquer pour le câblage</translation>
    </message>
    <message>
        <source>Mark the switch under the cursor, then its object, then the destination</source>
        <translation>Marquez le levier sous le curseur, puis son objet, puis la destination</translation>
    </message>
    <message>
        <source>Choose another object</source>
        <translation>Choisir un autre objet</translation>
    </message>
    <message>
        <source>Choose another destination</source>
        <translation>Choisir une autre destination</translation>
    </message>
    <message>
        <source>Delete wire</source>
        <translation>Supprimer le câble</translation>
    </message>
</context>
<context>
    <name>ViewOptions</name>
    <message>
        <source>Grid lines</source>
        <translation>Quadrillage</translation>
    </message>
    <message>
        <source>All wires</source>
        <translation>Tous les câbles</translation>
    </message>
    <message>
        <source>Where the heroes can walk</source>
        <translation>Où les héros peuvent aller</translation>
    </message>
    <message>
        <source>Stones and switches that are not needed</source>
        <translation>Pierres et leviers superflus</translation>
    </message>
    <message>
        <source>In grey, as on a reader</source>
        <translation>En gris, comme sur une liseuse</translation>
    </message>
    <message>
        <source>Level as text</source>
        <translation>Texte du niveau</translation>
    </message>
    <message>
        <source>Screen frame</source>
        <translation>Cadre de l’écran</translation>
    </message>
    <message>
        <source>No frame</source>
        <translation>Aucun cadre</translation>
    </message>
</context>
<context>
    <name>Wire</name>
    <message>
        <source>Valve</source>
        <translation>Clapet</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Téléporteur</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Ascenseur</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Switch {switch} → {kind} {source}</source>
        <translation>Levier {switch} → {kind} {source}</translation>
    </message>
    <message>
        <source>Switch {switch} → {kind} {source} → {target}</source>
        <translation>Levier {switch} → {kind} {source} → {target}</translation>
    </message>
</context>
<context>
    <name>WireTool</name>
    <message>
        <source>Drag from a switch to its object. Drag a wire’s end to re-aim it.</source>
        <translation>Glissez d’un levier vers son objet. Glissez le bout d’un câble pour le déplacer.</translation>
    </message>
    <message>
        <source>There is nothing to aim at yet. Esc cancels.</source>
        <translation>Il n’y a encore rien à viser. Échap annule.</translation>
    </message>
    <message>
        <source>Choose a lit valve, bridge, lift or teleport. Esc cancels.</source>
        <translation>Choisissez un clapet, pont, ascenseur ou téléporteur éclairé. Échap annule.</translation>
    </message>
    <message>
        <source>Now choose the destination among the lit cells. Esc cancels.</source>
        <translation>Choisissez la destination parmi les cases éclairées. Échap annule.</translation>
    </message>
    <message>
        <source>Re-aim wire</source>
        <translation>Déplacer un câble</translation>
    </message>
    <message>
        <source>Wire switch</source>
        <translation>Câbler un levier</translation>
    </message>
</context>
<context>
    <name>WiresModel</name>
    <message>
        <source>Switch</source>
        <translation>Levier</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a wire’s destination</comment>
        <translation>Vers</translation>
    </message>
    <message>
        <source>Re-aim wire</source>
        <translation>Déplacer un câble</translation>
    </message>
</context>
<context>
    <name>WiresTable</name>
    <message>
        <source>Wires</source>
        <translation>Câbles</translation>
    </message>
    <message>
        <source>No wires yet. With the wire tool, drag from a switch to its object.</source>
        <translation>Aucun câble. Avec l’outil de câblage, glissez d’un levier vers son objet.</translation>
    </message>
</context>
<context>
    <name>zwadrax</name>
    <message>
        <source>{hero} is on the map more than once.</source>
        <translation>{hero} est plusieurs fois sur la carte.</translation>
    </message>
    <message>
        <source>The level has no exit, so it cannot be won.</source>
        <translation>Le niveau n’a pas de sortie&#xa0;: il ne peut pas être gagné.</translation>
    </message>
    <message>
        <source>The game is lost before the first key. {death}</source>
        <translation>La partie est perdue avant le premier coup. {death}</translation>
    </message>
    <message>
        <source>Put {hero} at {cell}</source>
        <translation>Placer {hero} en {cell}</translation>
    </message>
    <message>
        <source>Put an exit at {cell}</source>
        <translation>Placer une sortie en {cell}</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>Retirer de cette case</translation>
    </message>
    <message>
        <source>The game skips this line. The keys are: {keys}.</source>
        <translation>Le jeu saute cette ligne. Les coups sont&#xa0;: {keys}.</translation>
    </message>
    <message>
        <source>This solution does not win its level.</source>
        <translation>Cette solution ne gagne pas son niveau.</translation>
    </message>
    <message>
        <source>The game does not recognise “{written}”, only “{expected}”.</source>
        <translation>Le jeu ne reconnaît pas «&#xa0;{written}&#xa0;», seulement «&#xa0;{expected}&#xa0;».</translation>
    </message>
    <message>
        <source>This line is ignored, because line {line} also gives “{key}”.</source>
        <translation>Cette ligne est ignorée, car la ligne {line} donne aussi «&#xa0;{key}&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a binding. Write “02-05” or “02-05|07-05”.</source>
        <translation>Ce n’est pas un câble. Écrivez «&#xa0;02-05&#xa0;» ou «&#xa0;02-05|07-05&#xa0;».</translation>
    </message>
    <message>
        <source>This line has tiles beyond “{key}={size}”, which the game drops.</source>
        <translation>Cette ligne a des tuiles au-delà de «&#xa0;{key}={size}&#xa0;», que le jeu ignore.</translation>
    </message>
    <message>
        <source>“{written}” ({code}) is not the Latin “{expected}”, so the game sees no tile here.</source>
        <translation>«&#xa0;{written}&#xa0;» ({code}) n’est pas le «&#xa0;{expected}&#xa0;» latin&#xa0;: le jeu ne voit pas de tuile ici.</translation>
    </message>
    <message>
        <source>“{written}” ({code}) is no tile, and in the game it may shift the rest of the row.</source>
        <translation>«&#xa0;{written}&#xa0;» ({code}) n’est pas une tuile, et peut décaler le reste de la ligne dans le jeu.</translation>
    </message>
    <message>
        <source>Replace with “{expected}”</source>
        <translation>Remplacer par «&#xa0;{expected}&#xa0;»</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Supprimer la ligne</translation>
    </message>
    <message>
        <source>Replace with an empty cell</source>
        <translation>Remplacer par une case vide</translation>
    </message>
    <message>
        <source>Cut the row at the edge</source>
        <translation>Couper la ligne au bord</translation>
    </message>
    <message>
        <source>This switch is not wired to anything.</source>
        <translation>Ce levier n’est câblé à rien.</translation>
    </message>
    <message>
        <source>A wire starts at {cell}, but no switch stands there.</source>
        <translation>Un câble part de {cell}, mais il n’y a pas de levier.</translation>
    </message>
    <message>
        <source>This switch&apos;s wire leads off the map, to {cell}.</source>
        <translation>Le câble de ce levier sort de la carte, vers {cell}.</translation>
    </message>
    <message>
        <source>This switch is wired to {cell}, which has no valve, bridge, lift or teleport.</source>
        <translation>Ce levier est câblé à {cell}, où il n’y a ni clapet, ni pont, ni ascenseur, ni téléporteur.</translation>
    </message>
    <message>
        <source>This switch gives the lift or teleport at {cell} nowhere to go.</source>
        <translation>Ce levier ne donne pas de destination à l’ascenseur ou au téléporteur en {cell}.</translation>
    </message>
    <message>
        <source>A lift keeps to its column: this switch sends it to {actual}, not to {cell}.</source>
        <translation>Un ascenseur reste dans sa colonne&#xa0;: ce levier l’envoie en {actual}, et non en {cell}.</translation>
    </message>
    <message>
        <source>This switch never works: it teleports into the wall or valve at {cell}.</source>
        <translation>Ce levier ne marche jamais&#xa0;: il téléporte dans le mur ou le clapet en {cell}.</translation>
    </message>
    <message>
        <source>This switch can send a lift to the top row. With a hero on it, the game aborts.</source>
        <translation>Ce levier peut envoyer un ascenseur à la première ligne. Avec un héros dessus, le jeu plante.</translation>
    </message>
    <message>
        <source>Add a row of wall above the map</source>
        <translation>Ajouter une ligne de mur au-dessus de la carte</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>Retirer le levier</translation>
    </message>
    <message>
        <source>Put a switch there</source>
        <translation>Y placer un levier</translation>
    </message>
    <message>
        <source>Remove the wire</source>
        <translation>Retirer le câble</translation>
    </message>
    <message>
        <source>Make the destination {cell}</source>
        <translation>Prendre {cell} pour destination</translation>
    </message>
    <message>
        <source>The level has no size: it needs a line such as “{key}=12”.</source>
        <translation>Le niveau n’a pas de taille&#xa0;: il lui faut une ligne comme «&#xa0;{key}=12&#xa0;».</translation>
    </message>
    <message>
        <source>“{key}” must be a whole number from 1 to {limit}, not “{value}”.</source>
        <translation>«&#xa0;{key}&#xa0;» doit être un nombre entier de 1 à {limit}, et non «&#xa0;{value}&#xa0;».</translation>
    </message>
    <message>
        <source>The file is in {encoding}, which the game cannot read.</source>
        <translation>Le fichier est en {encoding}, que le jeu ne sait pas lire.</translation>
    </message>
    <message>
        <source>The file begins with a byte order mark, so the game skips its first line.</source>
        <translation>Le fichier commence par un indicateur d’ordre des octets&#xa0;: le jeu saute sa première ligne.</translation>
    </message>
    <message>
        <source>Lines end in CR alone, so the game reads them as one line.</source>
        <translation>Les lignes finissent par CR seul&#xa0;: le jeu les lit comme une seule ligne.</translation>
    </message>
    <message>
        <source>Convert to plain text that the game reads</source>
        <translation>Convertir en texte simple, lisible par le jeu</translation>
    </message>
    <message>
        <source>The solution is longer than the limit of {limit} keys.</source>
        <translation>La solution dépasse la limite de {limit} coups.</translation>
    </message>
    <message>
        <source>“{name}” cannot be a name. A name is not empty, has no dot or space at either end, and holds none of {forbidden}</source>
        <translation>«&#xa0;{name}&#xa0;» ne peut pas servir de nom. Un nom n’est pas vide, n’a ni point ni espace à ses extrémités, et ne contient aucun des signes {forbidden}</translation>
    </message>
    <message>
        <source>“{name}” cannot be a name, because Windows keeps it for a device.</source>
        <translation>«&#xa0;{name}&#xa0;» ne peut pas servir de nom, car Windows le réserve à un périphérique.</translation>
    </message>
    <message>
        <source>This solution&apos;s level, “{name}”, is not in the same folder.</source>
        <translation>Le niveau de cette solution, «&#xa0;{name}&#xa0;», n’est pas dans le même dossier.</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>ligne {row}, colonne {column}</translation>
    </message>
    <message>
        <source>{hero} is not on the map. A level needs both heroes.</source>
        <translation>{hero} n’est pas sur la carte. Un niveau a besoin des deux héros.</translation>
    </message>
    <message>
        <source>“{name}” already exists.</source>
        <translation>«&#xa0;{name}&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>The game overwrites and deletes a level named “{name}”.</source>
        <translation>Le jeu écrase et supprime un niveau nommé «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Alice</source>
        <translation>Alice</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Bob</translation>
    </message>
    <message>
        <source>{hero} fell from a height of {rows}; the most that is safe is 2.</source>
        <translation>{hero} a fait une chute de {rows} cases&#xa0;; au-delà de 2, elle est mortelle.</translation>
    </message>
    <message>
        <source>A stone crushed {hero}.</source>
        <translation>Une pierre a écrasé {hero}.</translation>
    </message>
    <message>
        <source>A lift crushed {hero}.</source>
        <translation>Un ascenseur a écrasé {hero}.</translation>
    </message>
    <message>
        <source>A bridge closed on {hero}.</source>
        <translation>Un pont s’est refermé sur {hero}.</translation>
    </message>
    <message>
        <source>A lift pressed {hero} into the ceiling.</source>
        <translation>Un ascenseur a écrasé {hero} contre le plafond.</translation>
    </message>
    <message>
        <source>Draw and wire puzzles while a solver checks them.</source>
        <translation>Dessinez et câblez des casse-têtes pendant qu’un solveur les vérifie.</translation>
    </message>
    <message>
        <source>New zwadrax level…</source>
        <translation>Nouveau niveau zwadrax…</translation>
    </message>
    <message>
        <source>Two shafts: a puzzle</source>
        <translation>Deux puits&#xa0;: un casse-tête</translation>
    </message>
    <message>
        <source>Lifts: a first level</source>
        <translation>Ascenseurs&#xa0;: un premier niveau</translation>
    </message>
    <message>
        <source>Open level sets…</source>
        <translation>Ouvrir des séries de niveaux…</translation>
    </message>
    <message>
        <source>zwadrax level</source>
        <translation>Niveau zwadrax</translation>
    </message>
    <message>
        <source>zwadrax solution</source>
        <translation>Solution zwadrax</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animé</translation>
    </message>
    <message>
        <source>Reader upright: {rows} × {columns}</source>
        <translation>Liseuse en portrait&#xa0;: {rows} × {columns}</translation>
    </message>
    <message>
        <source>Reader on its side: {rows} × {columns}</source>
        <translation>Liseuse en paysage&#xa0;: {rows} × {columns}</translation>
    </message>
    <message>
        <source>Reader either way up: {rows} × {columns}</source>
        <translation>Liseuse dans les deux sens&#xa0;: {rows} × {columns}</translation>
    </message>
    <message>
        <source>902 or 903 upright: {rows} × {columns}</source>
        <translation>902 ou 903 en portrait&#xa0;: {rows} × {columns}</translation>
    </message>
    <message>
        <source>902 or 903 on its side: {rows} × {columns}</source>
        <translation>902 ou 903 en paysage&#xa0;: {rows} × {columns}</translation>
    </message>
    <message>
        <source>The solution “{name}” won before, and now goes wrong at move {move}.</source>
        <translation>La solution «&#xa0;{name}&#xa0;» gagnait, et dévie maintenant au coup {move}.</translation>
    </message>
    <message>
        <source>The game will not find this solution: it must be beside the level, named like “{name}”.</source>
        <translation>Le jeu ne trouvera pas cette solution&#xa0;: elle doit être à côté du niveau, avec un nom tel que «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>move {move}</source>
        <translation>coup {move}</translation>
    </message>
    <message>
        <source>Repair the solution</source>
        <translation>Réparer la solution</translation>
    </message>
    <message>
        <source>{hero} pushes the stone from {cell} to {target}.</source>
        <translation>{hero} pousse la pierre de {cell} à {target}.</translation>
    </message>
    <message>
        <source>{hero} pushes the stone from {cell}, and it vanishes at {target}.</source>
        <translation>{hero} pousse la pierre de {cell}, qui disparaît en {target}.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}: the valve at {target} turns.</source>
        <translation>{hero} tire le levier {cell} : le clapet {target} s’inverse.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}: the bridge at {target} opens.</source>
        <translation>{hero} tire le levier {cell} : le pont {target} s’ouvre.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}: the bridge at {target} closes.</source>
        <translation>{hero} tire le levier {cell} : le pont {target} se ferme.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}: the teleport sends its load to {target}.</source>
        <translation>{hero} tire le levier {cell} : le téléporteur envoie sa charge en {target}.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}: the lift goes to {target}.</source>
        <translation>{hero} tire le levier {cell} : l’ascenseur va en {target}.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}, and nothing moves.</source>
        <translation>{hero} tire le levier {cell}, et rien ne bouge.</translation>
    </message>
    <message>
        <source>{hero} waits at {cell}, and {other} takes over.</source>
        <translation>{hero} attend en {cell}, et {other} prend le relais.</translation>
    </message>
    <message>
        <source>The heroes meet at the exit at {cell}.</source>
        <translation>Les héros se retrouvent à la sortie {cell}.</translation>
    </message>
    <message>
        <source>Clear {cell}</source>
        <translation>Vider {cell}</translation>
    </message>
    <message>
        <source>A wall at {cell}</source>
        <translation>Un mur en {cell}</translation>
    </message>
    <message>
        <source>A ladder at {cell}</source>
        <translation>Une échelle en {cell}</translation>
    </message>
    <message>
        <source>A stone at {cell}</source>
        <translation>Une pierre en {cell}</translation>
    </message>
    <message>
        <source>Reverse {cell}</source>
        <translation>Inverser {cell}</translation>
    </message>
    <message>
        <source>The folder has no levels.</source>
        <translation>Le dossier ne contient aucun niveau.</translation>
    </message>
    <message>
        <source>An animated picture can show at most {limit} moves.</source>
        <translation>Une image animée montre au plus {limit} coups.</translation>
    </message>
</context>
</TS>
