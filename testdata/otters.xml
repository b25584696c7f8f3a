<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="en">
<page><title>Otter</title><ns>0</ns><id>1</id><revision><text>An '''otter''' swims in a [[river]]. Otters eat fish.</text></revision></page>
<page><title>Otters</title><ns>0</ns><id>2</id><redirect title="Otter" /><revision><text>#REDIRECT [[Otter]]</text></revision></page>
<page><title>River</title><ns>0</ns><id>3</id><revision><text>A '''river''' is home to fish and [[otter]]s.</text></revision></page>
</mediawiki>
