// The stock script would add a CSRF token to every example, and the API has no use for one.
SwaggerUIBundle({ url: "{{ schema_url|escapejs }}", dom_id: "#swagger-ui", ...{{ settings|safe }} });
