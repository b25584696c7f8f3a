<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>English sample</sitename>
    <dbname>sampleen</dbname>
    <base>https://example.org/wiki/Main_Page</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>River</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="847" xml:space="preserve">{{Short description|Natural flowing watercourse}}
{{Infobox landform
| name = River
| type = [[Watercourse]]
}}
A '''river''' is a substantial stream of [[water]] that flows across the land. Most rivers originate in the [[mountain]]s and terminate in the [[sea]].&lt;ref&gt;{{cite book |title=Principles of Drainage |pages=3–9}}&lt;/ref&gt; A river and its tributaries constitute a [[drainage basin]].

== Geomorphology ==
Rivers transport sand and sediment. Over numerous years, they erode the rock and create a [[valley]]. After prolonged rain, a river can rise very rapidly and inundate the adjacent land.

== Human use ==
Numerous people reside near rivers because they require water for their farms. Rivers also provide them with fish, and a convenient way to transport commodities by boat.

== References ==
{{Reflist}}

[[Category:Fluvial landforms]]</text>
    </revision>
  </page>
  <page>
    <title>Bread</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="560" xml:space="preserve">'''Bread''' is a [[staple food]] produced from flour and water. People consume it in virtually every region of the world. It is one of the most ancient foods, and it is the principal food in numerous countries.

== Preparation ==
The baker must combine flour, water, salt and [[yeast]], and permit the dough to ferment. The yeast generates a gas, which enables the bread to expand. Bread deteriorates rapidly, so people frequently purchase it every day.&lt;ref&gt;''A Manual of Baking'', chapter 4.&lt;/ref&gt;

== See also ==
* [[Sourdough]]

== References ==
{{Reflist}}</text>
    </revision>
  </page>
  <page>
    <title>Bee</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="628" xml:space="preserve">'''Bees''' are diminutive winged [[insect]]s. There are approximately 20,000 species of bee. They obtain their nourishment from flowers, and they assist plants to produce seeds through [[pollination]].

== Sociality ==
Honey bees reside in substantial colonies. Each colony comprises one queen and numerous workers. The workers construct the nest, accumulate food and safeguard the larvae. A forager can indicate to the others where to locate flowers by performing a &quot;[[waggle dance]]&quot;.

Bees produce honey and retain it for the winter. They seldom sting, but they will attempt to repel any animal that threatens their dwelling.</text>
    </revision>
  </page>
  <page>
    <title>Weather</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="586" xml:space="preserve">'''Weather''' is the state of the [[atmosphere]] at a particular location and time. The weather frequently fluctuates from day to day. The Sun generates most weather, because it heats some portions of the Earth more than others. Warm air ascends, cold air displaces it, and this produces wind.

== Forecasting ==
[[Meteorology|Meteorologists]] utilise computers to predict what the weather will do next. This is arduous, because a minuscule alteration today can induce a considerable change next week. Forecasts assist farmers, and they notify people when a hazardous storm is imminent.</text>
    </revision>
  </page>
  <page>
    <title>Mountain</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="479" xml:space="preserve">A '''mountain''' is a portion of the land that is considerably higher than the surrounding terrain. Mountains form very gradually, when immense segments of the Earth's [[lithosphere]] collide with each other.

The air is thin and frigid at the summit, so vegetation is scarce. Snow may remain on an elevated mountain all year. It is arduous to ascend such a mountain, and it can be perilous; above roughly {{convert|2500|m|ft}}, climbers are susceptible to [[altitude sickness]].</text>
    </revision>
  </page>
  <page>
    <title>Forest</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="503" xml:space="preserve">A '''forest''' is an extensive area of land dominated by [[tree]]s. Forests occupy virtually a third of the land on Earth. Numerous species of animals reside in them, and some of these are exceedingly scarce.

== Deforestation ==
People fell forests to obtain timber and to make room for [[agriculture]]. This can impair the soil and obliterate the habitats of animals. Numerous countries now have legislation to safeguard their forests, although enforcement is frequently inadequate.{{citation needed}}</text>
    </revision>
  </page>
  <page>
    <title>Sea</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="493" xml:space="preserve">The '''sea''' is the immense body of saline water that covers the majority of the Earth. Its principal portions are designated [[ocean]]s. The Moon's gravitation acts on the sea and induces the [[tide]]s, whereas the wind generates waves. The sea also moderates the climate of the adjacent land.

People obtain a substantial quantity of food from the sea. If they harvest too many fish, there will not be sufficient in subsequent years, and depleted populations may require decades to recover.</text>
    </revision>
  </page>
  <page>
    <title>Volcano</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="609" xml:space="preserve">A '''volcano''' is a mountain where molten rock emerges from the ground. The molten rock is termed ''[[lava]]''. When it cools, it becomes rigid.

== Hazards ==
A volcano can also expel a substantial quantity of ash and gas. This is extremely hazardous, and it can obliterate an entire settlement. Minor earthquakes frequently occur first, so inhabitants may have sufficient time to evacuate their homes.&lt;ref name=&quot;hazards&quot;&gt;{{cite book |title=Living with Eruptions |page=210}}&lt;/ref&gt;

The soil near a volcano is frequently fertile. Consequently, numerous farmers elect to reside there.

== Notes ==
{{Reflist}}</text>
    </revision>
  </page>
  <page>
    <title>Bicycle</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="478" xml:space="preserve">A '''bicycle''' is a vehicle with two wheels. The rider employs the pedals to rotate a chain, and the chain propels the rear wheel. The initial bicycles were manufactured in Europe in the 19th&amp;nbsp;century.

Bicycles are inexpensive to purchase and straightforward to repair. They require no fuel, so they help to diminish pollution. In numerous towns they are a prevalent way to commute to work or to school. Some municipalities construct dedicated paths to keep riders secure.</text>
    </revision>
  </page>
  <page>
    <title>Library</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="595" xml:space="preserve">A '''library''' is an institution where numerous books are retained. Patrons can consult the books there, or borrow them for a brief period. They do not have to purchase them, but they are obliged to return them.

The earliest libraries were constructed in [[antiquity]]. Manuscripts were scarce then, and only a few individuals could utilise them. Today the majority of towns possess a library. [[Librarian]]s assist readers to locate what they require, and numerous libraries also permit people to use computers.

== External links ==
* [https://example.org/libraries A directory of libraries]</text>
    </revision>
  </page>
  <page>
    <title>Sleep</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="475" xml:space="preserve">'''Sleep''' is a recurring period of repose for the body and the mind. Virtually all animals require it. During sleep, the heart beats more slowly and the body commences to repair itself. Studies demonstrate that sleep also assists people to retain new information.

People who do not obtain sufficient sleep feel fatigued, and they find it difficult to concentrate. Noise and intense illumination are prevalent causes of [[insomnia]]{{mdash}}a persistent inability to sleep.</text>
    </revision>
  </page>
  <page>
    <title>Bridge</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="542" xml:space="preserve">A '''bridge''' is constructed to convey a road or a path over a river or a valley. The initial bridges were composed of timber or [[masonry]]. Today engineers frequently utilise steel to construct them, because it is exceedingly robust.

A bridge must sustain its own weight, and also the weight of the vehicles that traverse it. Strong wind can make a long bridge oscillate. Workers inspect each bridge frequently, and repair the components that are corroded or feeble. Some stone bridges are approximately 2,000 years old and remain in use.</text>
    </revision>
  </page>
</mediawiki>
